"""A game is its set-up and its moves. Everything else is derived from these."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import KW_ONLY, dataclass, replace
from typing import Literal

from dicenight.games import GAMES, Rules, State
from dicenight.games.checks import check_seats
from dicenight.games.errors import (
    DiceNightError,
    IllegalMoveError,
    SetupError,
    quote,
    require_between,
    require_one_of,
    require_type,
)
from dicenight.games.events import Events
from dicenight.games.moves import Move, ShortEntry, parse_move
from dicenight.games.octo import Octo, OctoRules
from dicenight.games.one_o_five import USUAL_DICE, OneOFive, Racer

BOTS = ("beginner", "careful", "bold", "master")
ANIMALS = ("fox", "frog", "bear", "cat", "owl", "pig", "rabbit", "panda")
COLOURS = ("red", "green", "blue", "yellow", "purple", "pink", "teal", "orange")
MAX_NAME = 100
MAX_MOVES = 100_000
MAX_SEED = 2**64 - 1

DiceSource = Literal["app", "real"]


class RecordError(DiceNightError):
    """A record cannot be read, or one of its moves cannot be played."""


@dataclass(frozen=True, slots=True)
class Player:
    """A seat. `dice` and `keep_rolling` are One-O-Five's handicaps."""

    name: str = ""
    _: KW_ONLY
    bot: str | None = None
    dice: int = USUAL_DICE
    keep_rolling: bool = False
    animal: str | None = None
    colour: str | None = None

    def __post_init__(self) -> None:
        if not isinstance(self.name, str):
            raise SetupError(f"name must be text, not {quote(self.name)}")
        if len(self.name) > MAX_NAME:
            raise SetupError(f"a name is at most {MAX_NAME} characters long")
        if any("\ud800" <= character <= "\udfff" for character in self.name):
            raise SetupError(f"the name {quote(self.name)} is not valid Unicode text")
        object.__setattr__(self, "name", self.name.strip())
        for key, choices in (("bot", BOTS), ("animal", ANIMALS), ("colour", COLOURS)):
            if getattr(self, key) is not None:
                require_one_of(key, getattr(self, key), choices)
        Racer(self.dice, self.keep_rolling)


@dataclass(frozen=True, slots=True)
class Proof:
    """What it takes to check a served table's dice, from roll number `from_roll` on."""

    hash: str = ""
    seeds: tuple[str, ...] = ()
    from_roll: int = 0

    def __post_init__(self) -> None:
        if not isinstance(self.seeds, tuple) or len(self.seeds) > 2:
            raise SetupError("seeds must be a list of at most two")
        for value in (self.hash, *self.seeds):
            if not isinstance(value, str) or not re.fullmatch("[0-9a-f]{64}", value):
                raise SetupError(f"a hash or seed is 64 hexadecimal digits, not {quote(value)}")
        require_between("from_roll", self.from_roll, 0, MAX_MOVES)


@dataclass(frozen=True, slots=True)
class Step:
    """One move, with the positions on either side of it and what it did."""

    before: State
    move: Move
    after: State
    events: Events


@dataclass(frozen=True, slots=True)
class Record:
    """The type of `rules` says which game this is."""

    rules: Rules
    players: tuple[Player, ...]
    _: KW_ONLY
    first: int | None = None
    dice: DiceSource | None = None
    seed: int | None = None
    proof: Proof | None = None
    moves: tuple[Move, ...] = ()

    def __post_init__(self) -> None:
        require_type("rules", self.rules, *GAMES.values())
        check_seats(len(self.players), self.first)
        for player in self.players:
            require_type("a player", player, Player)
        if self.dice is not None:
            require_one_of("dice", self.dice, ("app", "real"))
        if self.seed is not None:
            require_between("seed", self.seed, -MAX_SEED, MAX_SEED)
        if self.dice == "real" and (self.seed is not None or self.proof):
            raise SetupError("a seed is for the app's dice, and this game has real dice")
        if self.game != OneOFive.game and any(
            p.dice != USUAL_DICE or p.keep_rolling for p in self.players
        ):
            raise SetupError("dice and keep_rolling are One-O-Five's handicaps: Octo has none")
        check_length(len(self.moves))

    @property
    def game(self) -> str:
        return next(game for game, rules in GAMES.items() if isinstance(self.rules, rules))

    @property
    def names(self) -> tuple[str, ...]:
        """Each seat's name, or else its animal, or else 'Player 2'."""
        return tuple(
            p.name or (p.animal or f"player {seat + 1}").capitalize()
            for seat, p in enumerate(self.players)
        )

    def start(self) -> State:
        """The position before the first move."""
        if isinstance(self.rules, OctoRules):
            return Octo.start(len(self.players), self.rules, self.first)
        racers = [Racer(player.dice, player.keep_rolling) for player in self.players]
        return OneOFive.start(racers, self.rules, self.first)

    def steps(self) -> Iterator[Step]:
        """The game, move by move."""
        return self._play(self.moves)

    def replay(self) -> State:
        """The position after the last move."""
        state = self.start()
        for step in self.steps():
            state = step.after
        return state

    def with_moves(self, moves: Sequence[Move | str]) -> "Record":
        """This set-up with these moves, each of them checked."""
        check_length(len(moves))
        return replace(self, moves=tuple(step.move for step in self._play(moves)))

    def _play(self, moves: Iterable[Move | str]) -> Iterator[Step]:
        state = self.start()
        for number, entry in enumerate(moves, 1):
            try:
                move = parse_move(entry) if isinstance(entry, str) else entry
                if self.dice == "app":
                    refuse_short_entry(move)
                after, events = state.step(move)
            except DiceNightError as error:
                raise RecordError(f"move {number}: {error}") from error
            yield Step(state, move, after, events)
            state = after


def with_dice_settled(record: Record) -> Record:
    """To play on, a record that does not say whose dice it has gets the app's.

    One with short entries stays silent, since "app" would refuse them when it is next read.
    """
    silent = record.dice is None and not any(isinstance(m, ShortEntry) for m in record.moves)
    return replace(record, dice="app") if silent else record


def refuse_short_entry(move: Move) -> None:
    if isinstance(move, ShortEntry):
        raise IllegalMoveError(f"'{move}' is for real dice, and in this game the app throws")


def check_length(moves: int) -> None:
    if moves > MAX_MOVES:
        raise RecordError(f"a record holds at most {MAX_MOVES:,} moves")


def told_apart(names: Sequence[str]) -> tuple[str, ...]:
    """The names, with the player's number after any that two seats share."""
    uses = Counter(name.casefold() for name in names)
    numbered = tuple(f"{name} ({seat + 1})" for seat, name in enumerate(names))
    labels = tuple(
        numbered[seat] if uses[name.casefold()] > 1 else name for seat, name in enumerate(names)
    )
    return labels if len(set(labels)) == len(labels) else numbered
