"""Pictures for a notebook, as HTML. They are made of numbers alone, so nothing needs escaping.

Importing this gives each class its `_repr_html_`, so that the rules know nothing of drawing.
"""

from collections.abc import Sequence

from dicenight.games import Octo, OneOFive
from dicenight.odds.distribution import Distribution

_PIPS = {0: "", 1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568"}
_RED = "#c2402f"


def score_sheet(state: Octo) -> str:
    rows = [[*turns, *[""] * (state.rounds - len(turns)), sum(turns)] for turns in state.scores]
    sheet = _by_seat(["Round", *range(1, state.rounds + 1), "Total"], rows, state.to_move)
    return sheet + dice(state.aside, state.rolled)


def track(state: OneOFive) -> str:
    rows = [
        [f"{r.number}s", dice((r.number,) * r.aside, (0,) * (r.dice - r.aside))]
        for r in state.racers
    ]
    return _by_seat(["", "Wants", "Set aside"], rows, state.to_move)


def dice(aside: Sequence[int], loose: Sequence[int]) -> str:
    """A row of dice, with those set aside in red. A face of 0 is a die not yet thrown."""
    shapes = []
    for index, face in enumerate([*aside, *loose]):
        kept = index < len(aside)
        x, (body, pip) = (
            36 * index + (1 if kept else 11),
            (_RED, "#fff") if kept else ("#fffaf0", "#333"),
        )
        shapes.append(
            f'<rect x="{x}" y="1" width="32" height="32" rx="7" fill="{body}" stroke="#888"/>'
        )
        shapes += (
            f'<circle cx="{x + 8 + 8 * (spot % 3)}" cy="{9 + 8 * (spot // 3)}" r="3" fill="{pip}"/>'
            for spot in map(int, _PIPS[face])
        )
    label = f"Set aside: {list(aside)}. Rolled: {[face for face in loose if face]}."
    return _svg(36 * (len(aside) + len(loose)) + 12, 34, label, shapes)


def bars(whole: Distribution) -> str:
    """A bar chart of the distribution, without its thinnest tails."""
    first, mean = whole.quantile(0.0001), whole.mean
    chances = whole[first : whole.quantile(0.9999) + 1]
    width, tallest = 480 / len(chances), max(chances)
    shapes = []
    for n, chance in enumerate(chances):
        x, height = n * width, 120 * chance / tallest
        box = f'x="{x:.1f}" y="{140 - height:.1f}" width="{0.9 * width:.1f}" height="{height:.1f}"'
        title = f"<title>{first + n}: {_percent(chance)}</title>"
        shapes.append(f'<rect {box} fill="{_RED}">{title}</rect>')
    label, last = f"Mean {mean:.2f}, tallest bar {_percent(tallest)}", first + len(chances) - 1
    texts = ((0, 12, "start", label), (0, 156, "start", first), (480, 156, "end", last))
    shapes += (
        f'<text x="{x}" y="{y}" text-anchor="{side}" fill="currentColor">{text}</text>'
        for x, y, side, text in texts
    )
    return _svg(480, 160, label, shapes)


def _percent(chance: float) -> str:
    """0% and 100% are for a certainty."""
    text = f"{chance:.2%}"
    if 0 < chance < 1 - 1e-12:
        return {"0.00%": "under 0.01%", "100.00%": "over 99.99%"}.get(text, text)
    return text


def _by_seat(heads: Sequence[object], rows: Sequence[Sequence[object]], to_move: int | None) -> str:
    lines = ["".join(f"<th>{head}</th>" for head in heads)]
    for seat, row in enumerate(rows):
        name = f"{'&#9654; ' if seat == to_move else ''}Seat {seat}"
        lines.append("".join(f"<td>{cell}</td>" for cell in (name, *row)))
    return f"<table>{''.join(f'<tr>{line}</tr>' for line in lines)}</table>"


def _svg(width: int, height: int, label: str, shapes: Sequence[str]) -> str:
    size = f'width="{width}" height="{height}" font-size="13"'
    return f'<svg {size} role="img" aria-label="{label}">{"".join(shapes)}</svg>'


for _kind, _draw in ((Octo, score_sheet), (OneOFive, track), (Distribution, bars)):
    _kind._repr_html_ = _draw  # type: ignore[union-attr]
