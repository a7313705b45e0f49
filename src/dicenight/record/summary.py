"""How a game stands, in the fields that scripts rely on."""

from collections.abc import Sequence
from typing import Any

from dicenight.games import State, game_of


def summary(names: Sequence[str], state: State) -> dict[str, Any]:
    standings = game_of(state).standings(state)
    players = [{"name": name} | standing for name, standing in zip(names, standings, strict=True)]
    return {
        "game": state.game,
        "over": state.over,
        "to_move": state.to_move,
        "places": list(state.places),
        "players": players,
    }
