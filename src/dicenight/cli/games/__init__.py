"""What differs between the games in the terminal."""

from typing import Any

from dicenight.cli.games.base import TerminalGame
from dicenight.cli.games.octo import TerminalOcto
from dicenight.cli.games.race import TerminalRace

# In the order of the menu.
TERMINAL_GAMES: tuple[TerminalGame[Any], ...] = (TerminalRace(), TerminalOcto())


def terminal_game(name: str) -> TerminalGame[Any]:
    return next(game for game in TERMINAL_GAMES if game.name == name)
