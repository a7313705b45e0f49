"""A game in progress: who sits where, whose dice are used, what can be undone."""

from collections import deque
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Generic, Literal, cast, overload

from dicenight import bots
from dicenight.dice import Dice
from dicenight.games import Octo, OneOFive, State, game_named
from dicenight.games.errors import IllegalMoveError, SetupError, require_type
from dicenight.games.events import Events
from dicenight.games.moves import Keep, Move, Roll, ShortEntry, Stop, parse_move
from dicenight.record.format import read_rules
from dicenight.record.model import (
    DiceSource,
    Player,
    Record,
    Step,
    check_length,
    refuse_short_entry,
    with_dice_settled,
)

if TYPE_CHECKING:
    # Only a type checker needs the default, which `typing` has from Python 3.13.
    from typing_extensions import TypeVar

    Game = TypeVar("Game", bound=State, default=State, covariant=True)
else:
    from typing import TypeVar

    Game = TypeVar("Game")

UNDO_DEPTH = 1000


class Table(Generic[Game]):
    """Carries on a record. The app throws, unless the record says that its dice are real."""

    def __init__(self, record: Record) -> None:
        require_type("record", record, Record)
        # Dice thrown from here on would not follow from a served table's seeds.
        self._setup = replace(with_dice_settled(record), moves=(), proof=None)
        self._state = record.start()
        self._moves: list[Move] = []
        self._rolls = 0
        # From the app's last throw on: undo can reach no further back.
        self._recent: deque[Step] = deque(maxlen=UNDO_DEPTH)
        self._commit(record.steps())

    @overload
    @classmethod
    def new(
        cls,
        game: Literal["octo"],
        players: Sequence[str | Player],
        *,
        first: int | None = None,
        dice: DiceSource = "app",
        seed: int | None = None,
        **rules: int | bool,
    ) -> "Table[Octo]": ...

    @overload
    @classmethod
    def new(
        cls,
        game: Literal["one-o-five"],
        players: Sequence[str | Player],
        *,
        first: int | None = None,
        dice: DiceSource = "app",
        seed: int | None = None,
        **rules: int | bool,
    ) -> "Table[OneOFive]": ...

    @overload
    @classmethod
    def new(
        cls,
        game: str,
        players: Sequence[str | Player],
        *,
        first: int | None = None,
        dice: DiceSource = "app",
        seed: int | None = None,
        **rules: int | bool,
    ) -> "Table": ...

    @classmethod
    def new(
        cls,
        game: str,
        players: Sequence[str | Player],
        *,
        first: int | None = None,
        dice: DiceSource = "app",
        seed: int | None = None,
        **rules: int | bool,
    ) -> "Table":
        """Set up `octo` or `one-o-five`. Further keywords are the game's rules."""
        if isinstance(players, str):
            raise SetupError("players must be a list of names, not one name")
        seats = tuple(p if isinstance(p, Player) else Player(p) for p in players)
        options = read_rules(game_named(game), rules)
        return cls(Record(options, seats, first=first, dice=dice, seed=seed))

    @property
    def state(self) -> Game:
        return cast("Game", self._state)

    @property
    def record(self) -> Record:
        return replace(self._setup, moves=tuple(self._moves))

    @property
    def players(self) -> tuple[Player, ...]:
        return self._setup.players

    @property
    def real_dice(self) -> bool:
        return self._setup.dice == "real"

    @property
    def last_step(self) -> Step | None:
        return self._recent[-1] if self._recent else None

    def legal(self) -> tuple[Move, ...]:
        """What the mover may do."""
        return self._state.legal()

    def play(self, *moves: Move | str) -> Events:
        """Make the moves, all or none, and say what happened. `roll` throws the app's dice."""
        steps = self._plan(*moves)
        self._commit(steps)
        return tuple(event for step in steps for event in step.events)

    def bot_move(self) -> Move | None:
        """The move of the computer whose turn it is, or None if it is no computer's turn.

        With real dice, its `roll` asks a person to throw for it.
        """
        seat = self._state.to_move
        bot = None if seat is None else self.players[seat].bot
        return None if bot is None else bots.choose(bot, self._state)

    @property
    def can_undo(self) -> bool:
        return bool(self._undoable())

    def undo(self) -> Move:
        """Take back a choice or a typed roll, and return it."""
        undone = self._plan_undo()
        for step in undone:
            self._recent.pop()
            self._moves.pop()
            self._rolls -= isinstance(step.move, Roll)
        self._state = undone[0].before
        return undone[0].move

    # Planning changes nothing, so that the server's subclass can save a change before making it.

    def _plan(self, *moves: Move | str) -> list[Step]:
        check_length(len(self._moves) + len(moves))
        state, dice = self._state, Dice(self._seed(), self._rolls)
        steps = []
        for entry in moves:
            move = parse_move(entry) if isinstance(entry, str) else entry
            if not self.real_dice:
                refuse_short_entry(move)
                if isinstance(move, Roll):
                    raise IllegalMoveError("the app throws the dice in this game: just say 'roll'")
                move = dice.resolve(state, move)
            steps.append(Step(state, move, *state.step(move)))
            state = steps[-1].after
        return steps

    def _commit(self, steps: Iterable[Step]) -> None:
        for step in steps:
            if self._is_final(step.move):
                self._recent.clear()
            self._recent.append(step)
            self._moves.append(step.move)
            self._rolls += isinstance(step.move, Roll)
            self._state = step.after

    def _plan_undo(self) -> list[Step]:
        if steps := self._undoable():
            return steps
        raise IllegalMoveError(
            "there is nothing to take back"
            if self.real_dice or not self._rolls
            else "a roll that the app threw cannot be taken back"
        )

    def _undoable(self) -> list[Step]:
        """A person's last move, and the computer's choices since."""
        steps: list[Step] = []
        for step in reversed(self._recent):
            if self._is_final(step.move):
                break
            steps.insert(0, step)
            seat = step.before.to_move
            by_bot = seat is not None and self.players[seat].bot
            if not (by_bot and isinstance(step.move, Keep | Stop)):
                return steps
        return []

    def _is_final(self, move: Move) -> bool:
        return not self.real_dice and isinstance(move, Roll | ShortEntry)

    def _seed(self) -> int | str | None:
        return self._setup.seed
