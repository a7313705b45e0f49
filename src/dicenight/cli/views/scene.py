"""The dice lying on the table."""

from string import ascii_lowercase

from rich.text import Text

from dicenight.cli.views.boards import turn_so_far
from dicenight.cli.views.cast import Cast
from dicenight.cli.views.dice import UNROLLED, Die, draw
from dicenight.games import Octo, OneOFive, State
from dicenight.games import events as ev
from dicenight.games.moves import Faces, Keep
from dicenight.record import Step


def scene(cast: Cast, state: State, last: Step | None) -> list[Text]:
    """The turn under way or, between turns, how the last one ended."""
    if isinstance(state, Octo) and (state.aside or state.rolled):
        return _octo_turn(cast, state)
    match last:
        case Step(events=(ev.OpeningRolled(seat, faces), *_)):
            return draw(cast.terminal, [Die(face, cast.colour(seat)) for face in faces])
        case Step(OneOFive() as before, events=(ev.Rolled(seat, faces), *_)):
            return _race_roll(cast, before, seat, faces)
        case Step(Octo() as before, events=(ev.Rolled(seat, faces), *_)):
            bust = [Die(face, "dim", "bust") for face in sorted(faces)]
            return draw(cast.terminal, _aside(cast, seat, before.aside), bust)
        case Step(Octo() as before, move, _, (ev.SetAside(seat) | ev.Scored(seat), *_)):
            kept = (move.face,) * move.count if isinstance(move, Keep) else ()
            if aside := before.aside + kept:
                return draw(cast.terminal, _aside(cast, seat, aside))
    return draw(cast.terminal, [Die(UNROLLED, "dim")] * state.dice_to_roll)


def _aside(cast: Cast, seat: int, faces: Faces) -> list[Die]:
    return [Die(face, f"bold {cast.colour(seat)}", aside=True) for face in faces]


def _race_roll(cast: Cast, before: OneOFive, seat: int, faces: Faces) -> list[Text]:
    racer = before.racers[seat]
    match = Die(racer.number, f"bold {cast.colour(seat)}", "match!", aside=True)
    rolled = [match if face == racer.number else Die(face) for face in faces]
    return draw(cast.terminal, _aside(cast, seat, (racer.number,) * racer.aside), rolled)


def _octo_turn(cast: Cast, state: Octo) -> list[Text]:
    # The legal keeps come in the order of the sorted dice, so each open die has its own letter.
    letters = iter(ascii_lowercase)
    loose = [
        Die(face, "dim", "closed") if face in state.closed else Die(face, caption=next(letters))
        for face in state.rolled
    ] or [Die(UNROLLED, "dim")] * state.dice_to_roll
    lines = draw(cast.terminal, _aside(cast, state.to_move or 0, state.aside), loose)
    return [*lines, turn_so_far(state)] if state.aside else lines
