"""Whether a solver knows all that is unusual about a game. If not, its answer is no exact one."""

from collections.abc import Set

from dicenight.games import State, game_of
from dicenight.games.options import unusual_options


def understands(known: Set[str], state: State) -> bool:
    """`known` names the options and handicaps that the solver takes into account."""
    game = game_of(state)
    given = game.handicaps_at(state)
    handicaps = {h.name for h in game.handicaps if any(own[h.name] != h.usual for own in given)}
    return {*unusual_options(state.rules), *handicaps} <= known
