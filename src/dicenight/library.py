"""The library's `Table`: a game in progress, for a program to play."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Generic, Literal, cast, overload

from dicenight import bots
from dicenight.games import Octo, OneOFive, State, game_named
from dicenight.games.checks import not_in_game
from dicenight.games.errors import IllegalMoveError, SetupError, require_several, require_type
from dicenight.games.events import Events
from dicenight.games.moves import Move
from dicenight.record.format import read_rules
from dicenight.record.model import DiceSource, Player, Record, Step, to_play_on
from dicenight.table.bots_turn import bot_to_move
from dicenight.table.history import History

if TYPE_CHECKING:
    # Only a type checker needs the default, which `typing` has from Python 3.13.
    from typing_extensions import TypeVar

    Game = TypeVar("Game", bound=State, default=State, covariant=True)
else:
    from typing import TypeVar

    Game = TypeVar("Game")


class Table(Generic[Game]):
    """Carries on a record. The app throws, unless the record says that its dice are real."""

    def __init__(self, record: Record) -> None:
        require_type("record", record, Record)
        self._history = History.of(to_play_on(record))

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
        require_several("players", players)
        seats = tuple(p if isinstance(p, Player) else Player(p) for p in players)
        options = read_rules(game_named(game), rules)
        return cls(Record(options, seats, first=first, dice=dice, seed=seed))

    @property
    def state(self) -> Game:
        return cast("Game", self._history.state)

    @property
    def record(self) -> Record:
        return self._history.record

    @property
    def players(self) -> tuple[Player, ...]:
        return self._history.setup.players

    @property
    def real_dice(self) -> bool:
        return self._history.real_dice

    @property
    def last_step(self) -> Step | None:
        return self._history.last_step

    def legal(self) -> tuple[Move, ...]:
        """What the mover may do."""
        return self._history.state.legal()

    def play(self, *moves: Move | str) -> Events:
        """Make the moves, all or none, and say what happened. `roll` throws the app's dice."""
        for move in moves:
            if not isinstance(move, Move | str):  # Such as `bot_move()` on a person's turn.
                raise IllegalMoveError(not_in_game(move, self._history.state.title))
        steps = self._history.plan(moves, self._history.setup.seed)
        self._history = self._history.after(steps)
        return tuple(event for step in steps for event in step.events)

    def bot_move(self) -> Move | None:
        """The move of the computer whose turn it is, or None if it is no computer's turn.

        With real dice, its `roll` asks a person to throw for it.
        """
        bot = bot_to_move(self._history)
        return None if bot is None else bots.choose(bot, self._history.state)

    @property
    def can_undo(self) -> bool:
        return bool(self._history.undoable())

    def undo(self) -> Move:
        """Take back a choice or a typed roll, and return it."""
        self._history, step = self._history.undone()
        return step.move
