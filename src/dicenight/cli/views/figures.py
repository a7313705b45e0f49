"""Tables and small charts."""

from collections.abc import Iterable, Sequence

from rich.table import Table
from rich.text import Text

from dicenight.cli.terminal import Terminal
from dicenight.cli.views.percentages import percent
from dicenight.odds.distribution import Distribution

Cell = str | Text


def bar(terminal: Terminal, share: float, style: str = "", width: int = 20) -> Text:
    """`width` is for a full bar at 80 columns or more."""
    width = max(1, min(width, width * (terminal.width - 25) // 55))
    whole, eighths = divmod(round(share * width * 8), 8)
    drawn = terminal.glyph("█" * whole + " ▏▎▍▌▋▊▉"[eighths], "#" * round(share * width))
    return Text(drawn.rstrip(), style)


def table(
    heads: Sequence[str], rows: Iterable[Sequence[Cell]], left: Sequence[int] = (0,)
) -> Table:
    """Columns are aligned right, but for those in `left`."""
    grid = Table(box=None, header_style="dim")
    for index, head in enumerate(heads):
        grid.add_column(Text(head), justify="left" if index in left else "right", overflow="fold")
    for row in rows:
        grid.add_row(*map(Text.assemble, row))
    return grid


def sparkline(terminal: Terminal, shares: Sequence[float], width: int, style: str = "") -> Text:
    levels = terminal.glyph("▁▂▃▄▅▆▇█", "_.:-=+*#")
    columns = min(width, len(shares))
    picked = (shares[round(c * (len(shares) - 1) / max(columns - 1, 1))] for c in range(columns))
    return Text("".join(levels[round(share * (len(levels) - 1))] for share in picked), style)


def histogram(terminal: Terminal, chances: Distribution, what: str, rows: int = 8) -> Table:
    """A distribution in about that many bands. The first and last take in the thin tails."""
    low, high = chances.quantile(0.005), chances.quantile(0.995)
    step = next(s for s in (1, 2, 5, 10, 20, 50, 100, 200, 500) if (high - low) / s <= rows + 2)
    starts = range(low - low % step, high + 1, step)
    bands = []
    for start in starts:
        first = 0 if start == starts[0] else start
        end = len(chances) if start == starts[-1] else start + step
        label = f"{start}-{start + step - 1}" if step > 1 else str(start)
        if any(chances[first:start]):
            label = f"up to {start + step - 1}"
        if any(chances[start + step : end]):
            label = f"{start}+"
        bands.append((label, sum(chances[first:end])))
    return chart(terminal, what, bands)


def chart(terminal: Terminal, what: str, bands: Sequence[tuple[str, float]]) -> Table:
    tallest = max(share for _, share in bands)
    drawn = ((label, percent(s), bar(terminal, s / tallest, "cyan", 30)) for label, s in bands)
    return table((what, "Chance", ""), drawn, left=(2,))
