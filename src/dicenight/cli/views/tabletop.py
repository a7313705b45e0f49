"""The dice lying on the table, drawn with their captions."""

from string import ascii_lowercase

from rich.text import Text

from dicenight.cli.views.dice import UNROLLED, Die, draw
from dicenight.cli.views.roster import Roster
from dicenight.table.games import table_game
from dicenight.table.history import History


def draw_tabletop(roster: Roster, history: History) -> list[Text]:
    state, game = history.state, table_game(history.state)
    top = game.tabletop(state, history.last_play)
    if top.showing == "told" and not top.rolled:
        # No face of that move is known, so the next player's dice take its place.
        top = game.tabletop(state, None)
    own = f"bold {roster.colour(top.seat)}"
    # Octo's legal keeps come in the order of the sorted dice, so each open die has its own letter.
    letters = iter(ascii_lowercase)

    def rolled(face: int) -> Die:
        match top.showing:
            case _ if face == top.wanted:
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
    return draw(roster.terminal, aside, list(map(rolled, top.rolled)), waiting)
