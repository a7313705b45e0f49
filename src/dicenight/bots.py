"""The computer's choices. A bot sees a position and nothing else."""

from dicenight.games import Octo, State
from dicenight.games.moves import STOP, THROW, Keep, Move


def choose(bot: str, state: State) -> Move:
    """The move that the named bot makes."""
    legal = state.legal()
    if len(legal) == 1 or not isinstance(state, Octo):
        return legal[0]
    if state.rolled:
        keeps = (move for move in legal if isinstance(move, Keep))
        return max(keeps, key=lambda keep: (keep.face - 3.5) * keep.count)
    risk = (len(state.closed) / 6) ** state.dice_to_roll
    return STOP if risk * state.points > 3 else THROW
