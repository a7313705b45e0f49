"""The game as one screen: standings, what just happened, and the dice."""

from collections import deque
from collections.abc import Iterable
from typing import Any

from rich.text import Text

from dicenight.cli.games.base import TerminalGame
from dicenight.cli.views.roster import Roster
from dicenight.cli.views.tabletop import draw_tabletop
from dicenight.games import State
from dicenight.table.history import History

NEWS_LINES = 6
# The title, the dice, the prompt and the gaps between them.
_OTHER_LINES = 15


class Screen:
    def __init__(self, roster: Roster, game: TerminalGame[Any]) -> None:
        self._roster, self._game, self._terminal = roster, game, roster.terminal
        self._told: deque[Text] = deque(maxlen=NEWS_LINES)
        self._news: list[Text] = []

    def add(self, lines: Iterable[Text]) -> None:
        """News for the next drawing. A transcript gets it at once."""
        if self._terminal.live:
            self._news += lines
        else:
            self._terminal.show(*lines)

    def draw(self, history: History) -> None:
        state, terminal = history.state, self._terminal
        title = Text.assemble(
            (f" {state.title}", "bold"), f" {terminal.glyph('·', '-')} {self._game.progress(state)}"
        )
        words = Text("hint  help  rules  undo  quit", "dim")
        gap = min(terminal.width, 79) - title.cell_len - words.cell_len
        terminal.redraw(
            title + " " * gap + words if gap > 1 else title,
            "",
            *self._standings(state),
            "",
            *self._recent_news(state),
            *self._dice(history),
        )

    def _standings(self, state: State) -> list[Text]:
        """With more players than the screen has rows for, those around the mover."""
        lines = self._game.standings(self._roster, state)
        heading, rows = lines[: -state.players], lines[-state.players :]
        room = max(4, self._terminal.console.height - _OTHER_LINES - 2)
        if not self._terminal.live or state.over or len(rows) <= room:
            return lines
        first = (state.to_move or 0) - 1
        shown = sorted(seat % len(rows) for seat in range(first, first + room - 1))
        more = Text(f"   and {len(rows) - len(shown)} more", "dim")
        return [*heading, *(rows[seat] for seat in shown), more]

    def _dice(self, history: History) -> list[Text]:
        lines = draw_tabletop(self._roster, history) + self._game.under_dice(history.state)
        if not self._terminal.live:
            return [line for line in lines if line]
        # Always the same height, so that the prompt stays put.
        return [*lines, *[Text()] * (self._game.dice_height - len(lines)), Text()]

    def _recent_news(self, state: State) -> list[Text]:
        if not self._terminal.live:
            return []
        spare = self._terminal.console.height - state.players - _OTHER_LINES
        room = max(min(spare, NEWS_LINES), len(self._news), 1)
        lines = [Text(f" {line.plain}", "dim") for line in self._told]
        lines += [Text(" ") + line for line in self._news]
        self._told.extend(self._news)
        self._news = []
        return [*([Text()] * room + lines)[-room:], Text()]
