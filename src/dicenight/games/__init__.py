"""The rules: pure functions from a position and a move to the next position."""

from typing import Any

from dicenight.games.errors import require_one_of, require_type
from dicenight.games.game import GAMES, Game
from dicenight.games.octo import Octo, OctoRules
from dicenight.games.one_o_five import OneOFive, OneOFiveRules

__all__ = [
    "GAMES",
    "HANDICAPS",
    "Game",
    "Octo",
    "OctoRules",
    "OneOFive",
    "OneOFiveRules",
    "Rules",
    "State",
    "game_named",
    "game_of",
    "win_shares",
]

State = OneOFive | Octo
Rules = OneOFiveRules | OctoRules

# Every game's, by name. Each is also a field of a record's `Player`.
HANDICAPS = {option.name: option for game in GAMES.values() for option in game.handicaps}


def game_of(state: State) -> Game[Any, Any]:
    return GAMES[state.game]


def game_named(text: str) -> str:
    """The key in `GAMES` that `text` spells, in any letter case or spacing."""
    require_type("game", text, str)
    letters = "".join(filter(str.isalnum, text.lower())).replace("105", "oneofive")
    name = next((name for name in GAMES if letters == name.replace("-", "")), text)
    require_one_of("the game", name, tuple(GAMES))
    return name


def win_shares(state: State) -> tuple[float, ...]:
    """Each seat's share of a game that has been won."""
    places = state.places
    return tuple((place == 1) / places.count(1) for place in places)
