"""A table at the server: its secret dice, and changes that are planned, saved, and then made."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from dicenight.games.errors import IllegalMoveError
from dicenight.games.events import Events
from dicenight.games.moves import STOP, Keep, Move, Roll, Stop, Throw, parse_move
from dicenight.record import Proof, Record, Step
from dicenight.record.proof import digest
from dicenight.library import Table
from dicenight.server.hosting import Hosting


class ServedTable(Table):
    """`events` and `undone` are what its latest revision did."""

    def __init__(self, hosting: Hosting, moves: Sequence[Move | str]) -> None:
        self.hosting = hosting
        self._seeds = (digest(hosting.secret), hosting.secret)
        promise = digest(self._seeds[0])
        self._proofs = [Proof(promise, self._seeds[:n], hosting.from_roll) for n in range(3)]
        self._reopened = False
        played = (parse_move(move) if isinstance(move, str) else move for move in moves)
        super().__init__(replace(hosting.setup, moves=tuple(played)))
        self.events: Events = self.last_step.events if self.last_step else ()
        self.undone: Move | None = None

    @property
    def moves(self) -> Sequence[Move]:
        return self._moves

    @property
    def revision(self) -> int:
        return self.hosting.changes + len(self._moves)

    @property
    def proof(self) -> Proof | None:
        """A seed is revealed once it has thrown its last die."""
        return None if self.real_dice else self._proofs[self._reopened + self.state.over]

    @property
    def record(self) -> Record:
        brought, untouched = self.hosting.setup.proof, self._rolls == self.hosting.from_roll
        # A finished game that was only opened here keeps the proof from where it was played.
        keeps_own = brought and brought.seeds and untouched and self.state.over
        return replace(super().record, proof=brought if keeps_own else self.proof)

    def plan(self, move: Move, then: Move | None = None) -> list[Step]:
        """Check the moves and throw their dice, but change nothing."""
        if then is None:
            return self._plan(move)
        if not isinstance(move, Keep) or not isinstance(then, Throw | Roll | Stop):
            raise IllegalMoveError("only a keep can come with a second move: 'roll' or 'stop'")
        if STOP not in self.state.apply(move).legal():
            raise IllegalMoveError(f"'{move}' ends the turn by itself, so nothing follows it")
        return self._plan(move, then)

    def commit(self, steps: Sequence[Step]) -> None:
        self._commit(steps)
        self.events, self.undone = tuple(event for step in steps for event in step.events), None

    @property
    def undoable(self) -> Step | None:
        """The earliest move that `undo` would take back."""
        steps = [] if self._sealed else self._undoable()
        return steps[0] if steps else None

    def plan_undo(self) -> list[Step]:
        if self._sealed:
            raise IllegalMoveError("the game is over and its dice are revealed, so it stands")
        return self._plan_undo()

    def undo(self) -> Move:
        self.events, self.undone = (), super().undo()
        self._reopened &= not self.state.over
        return self.undone

    @property
    def _sealed(self) -> bool:
        """With the seed revealed, taking back the last choice would be playing with known dice."""
        return self.state.over and not self.real_dice

    def _seed(self) -> str:
        return self._seeds[self._reopened]

    def _commit(self, steps: Iterable[Step]) -> None:
        super()._commit(self._noting_reopening(steps))

    def _noting_reopening(self, steps: Iterable[Step]) -> Iterator[Step]:
        for step in steps:
            self._reopened |= step.before.over
            yield step
