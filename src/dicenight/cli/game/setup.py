"""From what the players asked for, by flag or by answer, to a record."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from dicenight.games import GAMES, Octo
from dicenight.games.checks import check_seats
from dicenight.games.errors import SetupError, quote
from dicenight.record import Player, Record
from dicenight.record.format import read_rules

COLOUR_NAMES = ("Red", "Blue", "Green", "Yellow", "Purple", "Teal")


@dataclass(frozen=True)
class Wishes:
    """A player is named by their name or their number, counted from 1."""

    game: str | None = None
    players: tuple[Player, ...] = ()
    first: str | None = None
    dice: Sequence[str] = ()
    keep_rolling: Sequence[str] = ()
    rules: dict[str, int | bool] = field(default_factory=dict)
    real_dice: bool = False
    seed: int | None = None

    def check_rules(self) -> None:
        """Refuse bad flags before any question is asked. Without a game, either will do."""
        for option, value in self.rules.items():
            owner = next(game for game, rules in GAMES.items() if hasattr(rules, option))
            if self.game not in (None, owner):
                flag = "no-extra-roll" if option == "extra_roll" else option.replace("_", "-")
                raise SetupError(f"--{flag} is an option of {owner}, not of {self.game}")
            read_rules(owner, {option: value})
        if self.game == Octo.game and (self.dice or self.keep_rolling):
            raise SetupError("--dice and --keep-rolling are options of one-o-five, not of octo")

    def record(self) -> Record:
        self.check_rules()
        game = self.game or Octo.game
        players = list(self.players)
        names = [player.name for player in players]
        for entry in self.dice:
            who, _, count = entry.rpartition("=")
            if not who or not count.strip().isdecimal() or len(count) > 9:
                raise SetupError(f"write --dice like 'Mia=3', not {quote(entry)}")
            seat = seat_of(who, names)
            players[seat] = replace(players[seat], dice=int(count))
        for who in self.keep_rolling:
            seat = seat_of(who, names)
            players[seat] = replace(players[seat], keep_rolling=True)
        return Record(
            read_rules(game, self.rules),
            tuple(players),
            first=None if self.first is None else seat_of(self.first, names),
            dice="real" if self.real_dice else "app",
            seed=self.seed,
        )


def unnamed(count: int) -> tuple[Player, ...]:
    """Players called after their colours, as far as those go."""
    check_seats(count, None)
    return tuple(Player(COLOUR_NAMES[s] if s < len(COLOUR_NAMES) else "") for s in range(count))


def computer(level: str) -> Player:
    return Player(f"{level.capitalize()} bot", bot=level)


def seat_players(
    names: Sequence[str], count: int | None, bots: Sequence[str]
) -> tuple[Player, ...]:
    """`--bot LEVEL` adds a seat, and `--bot NAME=LEVEL` hands over one of the others."""
    if names and count is not None:
        raise SetupError("give either --player for each player or --players, not both")
    players = list(map(Player, names) if count is None else unnamed(count))
    for entry in bots:
        who, _, level = entry.rpartition("=")
        level = Player(bot=level.strip().lower()).bot or ""
        if who:
            seat = seat_of(who, [player.name for player in players])
            players[seat] = replace(players[seat], bot=level)
        else:
            players = [*(players or unnamed(1)), computer(level)]
    return tuple(players)


def seat_of(who: str, names: Sequence[str]) -> int:
    wanted = _folded(who)
    seats = [seat for seat, name in enumerate(names) if _folded(name) == wanted]
    if len(seats) == 1:
        return seats[0]
    if seats:
        raise SetupError(f"several players are called {quote(who)}: give a number, counted from 1")
    if wanted in map(str, range(1, len(names) + 1)):
        return int(wanted) - 1
    numbers = f", and the players are numbered 1 to {len(names)}" if wanted.isdecimal() else ""
    raise SetupError(f"no player is called {quote(who)}{numbers}")


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", name.strip().casefold())


def resumed(record: Record, *, real_dice: bool, seed: int | None) -> Record:
    """The record with the dice that the flags ask for, where it leaves that open."""
    if real_dice and (record.dice == "app" or record.seed is not None or record.proof):
        raise SetupError("the app throws the dice in this game, so leave out --real-dice")
    if real_dice:
        record = replace(record, dice="real")
    return record if seed is None else replace(record, seed=seed)
