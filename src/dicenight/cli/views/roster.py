"""The players as one terminal shows them: a safe, short, distinct name and a colour each."""

from collections.abc import Iterable

from rich.cells import cell_len, set_cell_size
from rich.text import Text

from dicenight.cli.terminal import Line, Span, Terminal
from dicenight.record import Record
from dicenight.record.names import told_apart

NAME_WIDTH = 20
COLOURS = ("red", "blue", "green", "yellow", "magenta", "cyan")


class Roster:
    """`labels` are the names as plain text, and `width` is the columns that the longest takes."""

    def __init__(self, terminal: Terminal, record: Record) -> None:
        self.terminal = terminal
        self.labels = told_apart([_shortened(terminal.safe(name)) for name in record.names])
        self.width = max(map(cell_len, self.labels))

    def colour(self, seat: int) -> str:
        return COLOURS[seat % len(COLOURS)]

    def span(self, seat: int) -> Span:
        return self.labels[seat], f"bold {self.colour(seat)}"

    def name(self, seat: int) -> Text:
        return Text.assemble(self.span(seat))

    def padded(self, seat: int) -> Text:
        return self.name(seat) + " " * (self.width - cell_len(self.labels[seat]))

    def listed(self, seats: Iterable[int]) -> Line:
        """'Ann, Ben and Cy'."""
        *others, last = map(self.span, seats)
        line = [span for other in others for span in (other, (", ", ""))]
        return [*line[:-1], (" and ", ""), last] if others else [last]


def _shortened(name: str) -> str:
    if cell_len(name) <= NAME_WIDTH:
        return name
    return set_cell_size(name, NAME_WIDTH - 3).rstrip() + "..."
