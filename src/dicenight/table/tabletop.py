"""The dice lying on the table: the turn under way or, between turns, how the last one ended."""

from typing import Literal, NamedTuple

from dicenight.games import Octo, OneOFive, State
from dicenight.games import events as ev
from dicenight.games.moves import Faces, Keep
from dicenight.record.model import Step

Showing = Literal["ready", "opening", "race", "choice", "kept", "bust", "scored"]


class Tabletop(NamedTuple):
    """`seat`'s dice. In a race, `aside` is from before the roll, which `wanted` one face."""

    showing: Showing
    seat: int
    aside: Faces = ()
    rolled: Faces = ()
    unrolled: int = 0
    wanted: int | None = None


def tabletop(state: State, last: Step | None) -> Tabletop:
    mover = state.to_move or 0
    if isinstance(state, Octo) and (state.aside or state.rolled):
        showing: Showing = "choice" if state.rolled else "kept"
        return Tabletop(showing, mover, state.aside, state.rolled, state.dice_to_roll)
    match last:
        case Step(events=(ev.OpeningRolled(seat, faces), *_)):
            return Tabletop("opening", seat, rolled=faces)
        case Step(OneOFive() as before, events=(ev.Rolled(seat, faces), *_)):
            racer = before.racers[seat]
            return Tabletop("race", seat, (racer.number,) * racer.aside, faces, wanted=racer.number)
        case Step(Octo() as before, events=(ev.Rolled(seat, faces), *_)):
            return Tabletop("bust", seat, before.aside, tuple(sorted(faces)))
        case Step(Octo() as before, move, _, (ev.SetAside(seat) | ev.Scored(seat), *_)):
            kept = (move.face,) * move.count if isinstance(move, Keep) else ()
            if aside := before.aside + kept:
                return Tabletop("scored", seat, aside)
    return Tabletop("ready", mover, unrolled=state.dice_to_roll)
