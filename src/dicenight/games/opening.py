"""The opening roll, which picks who starts."""

from dataclasses import dataclass, replace

from dicenight.games.checks import faces_of
from dicenight.games.errors import IllegalMoveError
from dicenight.games.events import Events, OpeningRolled, OpeningTied, Started
from dicenight.games.moves import Move, Roll, Throw
from dicenight.messages import counted


@dataclass(frozen=True, slots=True)
class Opening:
    """The contenders roll in seat order. Those tied for highest go round again."""

    dice: int
    contenders: tuple[int, ...]
    totals: tuple[int, ...] = ()
    first_totals: tuple[int, ...] = ()

    @property
    def settled(self) -> bool:
        return len(self.contenders) == 1

    @property
    def seat(self) -> int:
        """Who rolls next or, once settled, who starts."""
        return self.contenders[len(self.totals)]

    @property
    def starter(self) -> int | None:
        return self.seat if self.settled else None


def opening_among(players: int, first: int | None, dice: int) -> Opening:
    return Opening(dice, tuple(range(players)) if first is None else (first,))


def step_opening(opening: Opening, move: Move) -> tuple[Opening, Events]:
    if not isinstance(move, Roll | Throw):
        raise IllegalMoveError(
            counted(
                "opening_first",
                "The opening comes first: roll {count} die to see who starts.",
                "The opening comes first: roll {count} dice to see who starts.",
                opening.dice,
            )
        )
    faces = faces_of(move, opening.dice)
    rolled = OpeningRolled(opening.seat, faces)
    totals = (*opening.totals, sum(faces))
    if len(totals) < len(opening.contenders):
        return replace(opening, totals=totals), (rolled,)
    highest = tuple(s for s, t in zip(opening.contenders, totals, strict=True) if t == max(totals))
    after = Opening(opening.dice, highest, first_totals=opening.first_totals or totals)
    return after, (rolled, Started(after.seat) if after.settled else OpeningTied(highest))
