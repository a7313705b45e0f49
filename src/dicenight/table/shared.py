"""A table that several devices share: a game, who sits where, and the host's settings."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from dicenight.games import State, game_of
from dicenight.games.events import Events
from dicenight.games.moves import Change, Move
from dicenight.record import Proof, Record, Step
from dicenight.record.model import with_dice_settled
from dicenight.record.proof import digest
from dicenight.table.commands import Helps
from dicenight.table.history import History
from dicenight.table.seating import USUAL_LEVEL, Seat, Seating, hashed
from dicenight.table.shapes import Task

USUAL_PACE = 1.5
MAX_PACE = 10


class Identity(NamedTuple):
    """All that is random about a new table. `secret` fixes its dice."""

    id: str
    code: str
    secret: str


class Hold(NamedTuple):
    """Nobody moves until this seat has done its tasks, or the host lets go."""

    seat: int
    tasks: tuple[Task, ...]


@dataclass(frozen=True, slots=True)
class SharedTable:
    """It never changes: a command makes a new one.

    Its revision is `edits` plus its moves, so that a move needs only itself saved. `from_roll` is
    the first roll that it threw itself, and `waiting` are changes to make when the turn ends.
    """

    id: str
    code: str
    secret: str = field(repr=False)
    series: str
    history: History
    seating: Seating
    edits: int = 0
    from_roll: int = 0
    started: bool = True
    hints: bool = True
    pace: float = USUAL_PACE
    locked: bool = False
    rematch: str | None = None
    waiting: tuple[Change, ...] = ()

    # The rest is not stored. The first two are what the latest revision did.
    events: Events = ()
    undone: Step | None = None
    hold: Hold | None = None
    bot_chose_to_roll: bool = False

    @property
    def setup(self) -> Record:
        return self.history.setup

    @property
    def state(self) -> State:
        return self.history.state

    @property
    def revision(self) -> int:
        return self.edits + self.history.length

    @property
    def odds_open(self) -> bool:
        """With undo, even the bare odds would tell a player which choice is best."""
        return self.hints or self.state.over or not game_of(self.state).has_choices

    @property
    def sealed(self) -> bool:
        """With the seed revealed, taking back the last choice would be playing with known dice."""
        return self.state.over and not self.history.real_dice

    @property
    def proof(self) -> Proof | None:
        """A seed is revealed once it has thrown its last die."""
        if self.history.real_dice:
            return None
        seeds = self._seeds
        revealed = self.history.reopened + self.state.over
        return Proof(digest(seeds[0]), seeds[:revealed], self.from_roll)

    @property
    def record(self) -> Record:
        brought, untouched = self.setup.proof, self.history.rolls == self.from_roll
        # A finished game that was only opened here keeps the proof from where it was played.
        keeps_own = brought and brought.seeds and untouched and self.state.over
        return replace(self.history.record, proof=brought if keeps_own else self.proof)

    def plan(self, *moves: Move) -> list[Step]:
        """Check the moves, and throw this table's dice for them."""
        return self.history.plan(moves, self._seeds[self.history.reopened])

    def after(self, steps: Sequence[Step], hold: Hold | None = None) -> "SharedTable":
        events = tuple(event for step in steps for event in step.events)
        history = self.history.after(steps)
        return replace(
            self, history=history, events=events, undone=None, hold=hold, bot_chose_to_roll=False
        )

    def edited(self, history: History, undone: Step | None = None) -> "SharedTable":
        """The next revision, which no new move has made."""
        edits = self.revision + 1 - history.length
        return replace(
            self, history=history, edits=edits, events=(), undone=undone, bot_chose_to_roll=False
        )

    @property
    def _seeds(self) -> tuple[str, str]:
        return digest(self.secret), self.secret


def new_table(
    identity: Identity,
    record: Record,
    token: str,
    *,
    gather: bool = False,
    hints: bool = True,
    pace: float = USUAL_PACE,
    locked: bool = False,
    helps: Sequence[Helps] = (),
) -> SharedTable:
    """A table that carries on the record with its own dice. `token` is its host's."""
    history = History.of(replace(with_dice_settled(record), seed=None))
    chosen = dict(enumerate(helps))
    seats = tuple(
        Seat(place, level=player.bot or USUAL_LEVEL, helps=chosen.get(place))
        for place, player in enumerate(record.players)
    )
    return SharedTable(
        *identity,
        series=identity.id,
        history=history,
        seating=Seating(seats, {hashed(token): 0}, next_seat=len(seats)),
        from_roll=history.rolls,
        started=not gather,
        hints=hints,
        pace=pace,
        locked=locked,
        events=history.last_step.events if history.last_step else (),
    )


def rematch_of(table: SharedTable, identity: Identity) -> tuple[SharedTable, SharedTable]:
    """The table, which now names its rematch, and that: the game as it ended up, with new dice."""
    handicaps = game_of(table.state).handicaps_at(table.state)
    players = tuple(
        replace(p, **own) for p, own in zip(table.setup.players, handicaps, strict=True)
    )
    setup = Record(
        table.state.rules, players, first=table.setup.first, dice=table.setup.dice or "app"
    )
    return replace(table, rematch=identity.id), SharedTable(
        *identity,
        series=table.series,
        history=History.of(setup),
        seating=table.seating.for_a_rematch(),
        hints=table.hints,
        pace=table.pace,
        locked=table.locked,
    )
