"""How a game stands, in the fields that scripts rely on."""

from collections.abc import Sequence
from typing import Any

from dicenight.games import Octo, State


def summary(names: Sequence[str], state: State) -> dict[str, Any]:
    players: list[dict[str, Any]]
    if isinstance(state, Octo):
        players = [
            {"name": name, "total": sum(scores), "scores": list(scores)}
            for name, scores in zip(names, state.scores, strict=True)
        ]
    else:
        players = [
            {"name": name, "number": racer.number, "aside": racer.aside}
            for name, racer in zip(names, state.racers, strict=True)
        ]
    return {
        "game": state.game,
        "over": state.over,
        "to_move": state.to_move,
        "places": list(state.places),
        "players": players,
    }
