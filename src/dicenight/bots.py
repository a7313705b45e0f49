"""The computer's choices. A bot sees a position and nothing else, so never the dice to come."""

from collections.abc import Callable

from dicenight.games import Octo, State
from dicenight.games.moves import STOP, THROW, Faces, Keep, Move
from dicenight.games.octo import keeps

BEGINNER_PICKS = 2
CAREFUL_RISK = 0.04
BOLD_SCORE = 30
BOLD_RISK = 0.5


def choose(bot: str, state: State, *, wait: bool = False) -> Move:
    """The named bot's move. Unless told to `wait`, the master estimates until it has solved."""
    legal = state.legal()
    if len(legal) == 1 or not isinstance(state, Octo):
        return legal[0]
    if bot == "master":
        # Only a game with the master in it pays for importing NumPy.
        from dicenight.odds.octo import best_move

        return best_move(state, wait=wait)
    return _CHARACTERS[bot](state)


def needs_solver(bot: str, state: State) -> bool:
    """Whether this choice needs the solver, which is too slow for a server's event loop."""
    return bot == "master" and len(state.legal()) > 1


def beginner(state: Octo) -> Move:
    """Grabs the biggest bunch, whatever it shows, twice. It never looks at the score."""
    if state.rolled:
        return max(keeps(state.rolled, state.aside), key=lambda keep: (keep.count, keep.face))
    return THROW if len(state.closed) < BEGINNER_PICKS else STOP


def careful(state: Octo) -> Move:
    """Takes big bunches of good dice, and stops at the first real risk."""
    if state.rolled:
        return best_keep(state.rolled, state.aside, worth_of_a_die=2)
    return _roll_or_stop(state, hungry=state.bust_chance < CAREFUL_RISK)


def bold(state: Octo) -> Move:
    """Fussier about its dice, and rolls for 30 while the odds are no worse than even."""
    if state.rolled:
        return best_keep(state.rolled, state.aside, worth_of_a_die=2.5)
    hungry = state.points < BOLD_SCORE and state.bust_chance <= BOLD_RISK
    return _roll_or_stop(state, hungry=hungry)


def best_keep(rolled: Faces, aside: Faces, worth_of_a_die: float) -> Keep:
    """The keep that gains most over what its dice might make if they were rolled again."""
    choices = keeps(rolled, aside)
    return max(choices, key=lambda keep: ((keep.face - worth_of_a_die) * keep.count, keep.face))


def only_sense(state: Octo) -> Move | None:
    """Roll if stopping is a sure loss, stop if it is a sure win, and otherwise None."""
    if state.last_round and state.lead < 0:
        return THROW
    return STOP if state.last_turn and state.lead > 0 else None


def _roll_or_stop(state: Octo, *, hungry: bool) -> Move:
    return only_sense(state) or (THROW if hungry else STOP)


_CHARACTERS: dict[str, Callable[[Octo], Move]] = {
    "beginner": beginner,
    "careful": careful,
    "bold": bold,
}
