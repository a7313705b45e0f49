"""The rules: pure functions from a position and a move to the next position."""

from dicenight.games.errors import SetupError, quote
from dicenight.games.octo import Octo, OctoRules
from dicenight.games.one_o_five import OneOFive, OneOFiveRules

__all__ = [
    "GAMES",
    "Octo",
    "OctoRules",
    "OneOFive",
    "OneOFiveRules",
    "Rules",
    "State",
    "game_named",
    "win_shares",
]

State = OneOFive | Octo
Rules = OneOFiveRules | OctoRules

GAMES: dict[str, type[OneOFiveRules] | type[OctoRules]] = {
    OneOFive.game: OneOFiveRules,
    Octo.game: OctoRules,
}


def game_named(text: str) -> str:
    """The key in `GAMES` that `text` spells, in any letter case or spacing."""
    letters = "".join(filter(str.isalnum, text.lower()))
    for game in GAMES:
        if letters.replace("105", "oneofive") == game.replace("-", ""):
            return game
    raise SetupError(f"the game must be {' or '.join(GAMES)}, not {quote(text)}")


def win_shares(state: State) -> tuple[float, ...]:
    """Each seat's share of a game that has been won."""
    places = state.places
    return tuple((place == 1) / places.count(1) for place in places)
