"""What differs between the games at a table."""

from typing import Any

from dicenight.games import Octo, OneOFive, State
from dicenight.table.games.base import TableGame
from dicenight.table.games.octo import TableOcto
from dicenight.table.games.race import TableRace

_GAMES: dict[str, TableGame[Any]] = {OneOFive.game: TableRace(), Octo.game: TableOcto()}


def table_game(state: State) -> TableGame[Any]:
    return _GAMES[state.game]
