"""Each player's chance to win, as a table."""

from collections.abc import Mapping, Sequence

from rich.table import Table
from rich.text import Text

from dicenight.cli.views import figures, percentages
from dicenight.cli.views.roster import Roster
from dicenight.games import State

# Further columns, by their headings.
Columns = Mapping[str, Sequence[str]]


def heading(roster: Roster, state: State, progress: str) -> Text:
    """The game, how far it has come, and whose move it is."""
    title = Text(f"{state.title} ({progress})", "bold")
    if state.to_move is None:
        return title
    return Text.assemble(title, "  ", roster.name(state.to_move), " to move")


def win_heading(*, exact: bool) -> str:
    return "Win" if exact else "Win (estimate)"


def win_table(
    roster: Roster,
    win: Sequence[float],
    in_doubt: Sequence[bool],
    more: Columns | None = None,
    *,
    exact: bool,
) -> Table:
    """Neither an estimate nor a seat that is `in_doubt` ever reads as 0% or 100%."""
    written = [
        percentages.percent(chance, in_doubt=doubt or not exact)
        for chance, doubt in zip(win, in_doubt, strict=True)
    ]
    return share_table(roster, win_heading(exact=exact), win, written, more or {})


def share_table(
    roster: Roster, head: str, shares: Sequence[float], written: Sequence[str], more: Columns
) -> Table:
    """Each seat's share in words and as a bar. A lone player always wins, so gets only `more`."""
    names = map(roster.name, range(len(shares)))
    if len(shares) == 1:
        return figures.table(("", *more), zip(names, *more.values(), strict=True))
    bars = (figures.bar(roster.terminal, s, roster.colour(seat)) for seat, s in enumerate(shares))
    rows = zip(names, written, bars, *more.values(), strict=True)
    return figures.table(("", head, "", *more), rows, left=(0, 2))
