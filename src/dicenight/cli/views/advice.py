"""The odds of a position, for people."""

from collections.abc import Iterable, Mapping, Sequence

from rich.console import Group
from rich.table import Table
from rich.text import Text

from dicenight.analysis.coach import Hint
from dicenight.cli.views import figures
from dicenight.cli.views.cast import Cast
from dicenight.cli.views.figures import percent
from dicenight.odds.race import RaceOdds

# Further columns, by their headings.
Columns = Mapping[str, Sequence[str]]


def win_table(
    cast: Cast, win: Sequence[float], more: Columns | None = None, *, exact: bool = True
) -> Table:
    more = more or {}
    heads = ("", "Win" if exact else "Win (estimate)", "", *more)
    rows: Iterable[list[figures.Cell]] = (
        [
            cast.name(seat),
            percent(chance),
            figures.bar(cast.terminal, chance, cast.colour(seat)),
            *(column[seat] for column in more.values()),
        ]
        for seat, chance in enumerate(win)
    )
    return figures.table(heads, rows, left=(0, 2))


def hint_table(hint: Hint, more: Columns | None = None, *, alone: bool) -> Group:
    """The choices, best first. A lone player always wins, so that column is left out."""
    columns = {
        "Win" if hint.exact else "Win (estimate)": [percent(c.win) for c in hint.choices],
        "Mean points": [f"{c.points:.1f}" for c in hint.choices],
        "Bust risk": [percent(c.bust) for c in hint.choices],
        **(more or {}),
    }
    if alone:
        del columns["Win"]
    moves = [Text(str(c.move), "" if rank else "bold") for rank, c in enumerate(hint.choices)]
    return Group(
        figures.table(("Best first", *columns), zip(moves, *columns.values(), strict=True)),
        Text(" Points and risk are for the whole turn, if you play on for points.", "dim"),
        Text(f" {hint.reason}"),
    )


def race_summary(cast: Cast, odds: RaceOdds) -> list[Text]:
    """Who is likely to win and how long it takes, in two lines."""
    length = Text(f"The race takes {about_minutes(odds.minutes())}.")
    ranked = sorted(range(odds.state.players), key=lambda seat: -round(odds.win[seat], 9))
    if odds.win[ranked[0]] - odds.win[ranked[-1]] < 0.001:
        return [length] if len(ranked) == 1 else [Text("Everyone has the same chance."), length]
    shown = [cast.name(seat) + f" {percent(odds.win[seat])}" for seat in ranked[:4]]
    return [
        Text("Chances to win: ") + Text(", ").join(shown + [Text("...")] * (len(ranked) > 4)),
        length,
    ]


def about_minutes(minutes: float) -> str:
    return "about a minute" if minutes < 1.5 else f"about {minutes:.0f} minutes"
