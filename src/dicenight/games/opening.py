"""The opening roll, which picks who starts."""

from dataclasses import dataclass, replace

from dicenight.games import words
from dicenight.games.checks import faces_of
from dicenight.games.errors import IllegalMoveError
from dicenight.games.events import Events, OpeningRolled, OpeningTied, Started
from dicenight.games.moves import Move, Roll, Throw


@dataclass(frozen=True, slots=True)
class Opening:
    """The contenders roll in seat order. Those tied for highest go round again."""

    dice: int
    contenders: tuple[int, ...]
    totals: tuple[int, ...] = ()
    first_totals: tuple[int, ...] = ()

    @classmethod
    def among(cls, players: int, first: int | None, dice: int) -> "Opening":
        return cls(dice, tuple(range(players)) if first is None else (first,))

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

    @property
    def lowest(self) -> int | None:
        """The earliest seat with the lowest first roll, the starter apart."""
        if not self.settled:
            return None
        others = [seat for seat in range(len(self.first_totals)) if seat != self.seat]
        return min(others, key=self.first_totals.__getitem__, default=None)

    def step(self, move: Move) -> tuple["Opening", Events]:
        if not isinstance(move, Roll | Throw):
            raise IllegalMoveError(
                f"the opening comes first: roll {words.dice(self.dice)} to see who starts"
            )
        faces = faces_of(move, self.dice)
        rolled = OpeningRolled(self.seat, faces)
        totals = (*self.totals, sum(faces))
        if len(totals) < len(self.contenders):
            return replace(self, totals=totals), (rolled,)
        highest = tuple(s for s, t in zip(self.contenders, totals, strict=True) if t == max(totals))
        after = Opening(self.dice, highest, first_totals=self.first_totals or totals)
        return after, (rolled, Started(after.seat) if after.settled else OpeningTied(highest))
