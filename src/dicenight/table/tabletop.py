"""The dice lying on the table: the turn under way or, between turns, how the last one ended."""

from typing import Literal, NamedTuple

from dicenight.games.moves import Faces

# "told" is a move that was entered as a count, a score or a bust, so its faces are not known.
Showing = Literal["ready", "opening", "race", "choice", "kept", "bust", "scored", "told"]


class Tabletop(NamedTuple):
    """`seat`'s dice. In a race, `aside` is from before the roll, which `wanted` one face."""

    showing: Showing
    seat: int
    aside: Faces = ()
    rolled: Faces = ()
    unrolled: int = 0
    wanted: int | None = None
