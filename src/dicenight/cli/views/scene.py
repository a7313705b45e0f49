"""The dice lying on the table."""

from string import ascii_lowercase

from rich.text import Text

from dicenight.cli.views.boards import turn_so_far
from dicenight.cli.views.cast import Cast
from dicenight.cli.views.dice import UNROLLED, Die, draw
from dicenight.games import Octo, State
from dicenight.record import Step
from dicenight.table.games import table_game


def scene(cast: Cast, state: State, last: Step | None) -> list[Text]:
    top = table_game(state).tabletop(state, last)
    own = f"bold {cast.colour(top.seat)}"
    # Octo's legal keeps come in the order of the sorted dice, so each open die has its own letter.
    letters = iter(ascii_lowercase)

    def loose(face: int) -> Die:
        match top.showing:
            case "race" if face == top.wanted:
                return Die(face, own, "match!", aside=True)
            case "bust":
                return Die(face, "dim", "bust")
            case "choice" if face in top.aside:
                return Die(face, "dim", "closed")
            case "choice":
                return Die(face, caption=next(letters))
        return Die(face)

    aside = [Die(face, own, aside=True) for face in top.aside]
    waiting = [Die(UNROLLED, "dim")] * top.unrolled
    lines = draw(cast.terminal, aside, list(map(loose, top.rolled)), waiting)
    return [*lines, turn_so_far(state)] if isinstance(state, Octo) and state.aside else lines
