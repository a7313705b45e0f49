"""A served game as it stands: the table, its secret dice, and what last happened."""

from collections.abc import Sequence
from dataclasses import replace

from dicenight.games.errors import IllegalMoveError
from dicenight.games.events import Events
from dicenight.games.moves import Keep, Move, Roll, Stop, Throw
from dicenight.record import Record, Step
from dicenight.record.model import Proof
from dicenight.record.proof import digest
from dicenight.table import Table
from dicenight.web.hosting import Hosting


class Game:
    def __init__(self, hosting: Hosting, moves: Sequence[Move | str]) -> None:
        self.hosting = hosting
        self.table = Table(hosting.setup.with_moves(moves))
        self.moves = len(moves)
        self.events: Events = self.table.last_step.events if self.table.last_step else ()
        self.undone: Move | None = None
        self._seeds = (digest(hosting.secret), hosting.secret)
        promise = digest(self._seeds[0])
        self._proofs = [Proof(promise, self._seeds[:n], hosting.from_roll) for n in range(3)]
        self._reopened = any(step.reopens for step in self.table.record.steps())

    @property
    def revision(self) -> int:
        return self.hosting.changes + self.moves

    @property
    def proof(self) -> Proof | None:
        """A seed is revealed once it has thrown its last die."""
        if self.table.real_dice:
            return None
        return self._proofs[self._reopened + self.table.state.over]

    @property
    def record(self) -> Record:
        record, brought = self.table.record, self.hosting.setup.proof
        untouched = sum(isinstance(move, Roll) for move in record.moves) == self.hosting.from_roll
        # A finished game that was only opened here keeps the proof from where it was played.
        keeps_own = brought and brought.seeds and untouched and self.table.state.over
        return replace(record, proof=brought if keeps_own else self.proof)

    def plan(self, move: Move, then: Move | None = None) -> list[Step]:
        seed = self._seeds[self._reopened]
        steps = self.table.plan(move, seed=seed)
        if then is None:
            return steps
        if not isinstance(move, Keep) or not isinstance(then, Throw | Roll | Stop):
            raise IllegalMoveError("only a keep can come with a second move: 'roll' or 'stop'")
        if Stop() not in steps[0].after.legal():
            raise IllegalMoveError(f"'{move}' ends the turn by itself, so nothing follows it")
        return self.table.plan(move, then, seed=seed)

    def commit(self, steps: Sequence[Step]) -> None:
        self.table.commit(steps)
        self.moves += len(steps)
        self.events, self.undone = tuple(event for step in steps for event in step.events), None
        self._reopened |= steps[0].reopens

    @property
    def sealed(self) -> bool:
        """With the seed revealed, taking back the last choice would be playing with known dice."""
        return self.table.state.over and not self.table.real_dice

    def plan_undo(self) -> tuple[Step, ...]:
        if self.sealed:
            raise IllegalMoveError("the game is over and its dice are revealed, so it stands")
        return self.table.plan_undo()

    def undo(self) -> None:
        steps = self.plan_undo()
        self.events, self.undone = (), self.table.undo()
        self.moves -= len(steps)
        self._reopened &= not steps[0].reopens
