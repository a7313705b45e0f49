"""Octo's choices ranked, with the reason for the best in one plain sentence."""

from dataclasses import dataclass

from dicenight.games import Octo, State, words
from dicenight.games.errors import IllegalMoveError
from dicenight.games.moves import STOP, Keep, Move
from dicenight.games.octo import MAX_SCORE, scores_by_itself
from dicenight.odds.octo import Choice, octo_odds, turn_odds

# A mean score lower by more than this was given up for the sake of winning.
_POINTS_GIVEN_UP = 0.05


@dataclass(frozen=True)
class Hint:
    """`choices` are best first. Their win chances are estimates unless `exact`."""

    choices: tuple[Choice, ...]
    exact: bool
    reason: str

    def cost(self, move: Move) -> float:
        """The win chance that this choice gives up."""
        for choice in self.choices:
            if choice.move == move:
                return max(0.0, self.choices[0].win - choice.win)
        raise IllegalMoveError(f"'{move}' is not one of the choices here")


def hint(state: State, *, wait: bool = True) -> Hint:
    """Advice for a mover with two or more choices. `wait` is as for `octo_odds`."""
    if not isinstance(state, Octo) or len(state.legal()) < 2:
        raise IllegalMoveError("there is nothing to choose here")
    odds = octo_odds(state, wait=wait)
    best = odds.choices[0]
    richest = max(odds.choices, key=lambda choice: choice.points)
    if richest.points - best.points < _POINTS_GIVEN_UP:
        richest = best
    if isinstance(best.move, Keep):
        reason = _why_keep(state, best.move, best, richest)
    elif best.move == STOP:
        reason = _why_stop(state, best, richest)
    else:
        reason = _why_roll(state, best, richest)
    return Hint(odds.choices, odds.exact, reason)


def _why_stop(state: Octo, best: Choice, richest: Choice) -> str:
    stopping, risk = f"Stopping on {state.points}", _risk(state)
    if state.last_turn and state.lead >= 0:
        return f"{stopping} {'wins the game' if state.lead else 'shares the win'}."
    if richest is not best:
        return f"Rolling averages more, but {risk}, and a safe {state.points} wins more often."
    return f"Rolling is not worth risking your {state.points} points: {risk}."


def _why_roll(state: Octo, best: Choice, richest: Choice) -> str:
    stopping = f"Stopping on {state.points} leaves you {_standing(state.lead)}"
    if state.last_round and state.players > 1 and state.lead <= 0 < best.win:
        return f"{stopping}, with no turn left."
    if richest is not best:
        return f"{stopping}, which is too little to win often, so the gamble is worth it."
    return (
        f"Rolling on averages {best.points:.1f} against the {state.points} you have, "
        f"and {_risk(state)}."
    )


def _why_keep(state: Octo, keep: Keep, best: Choice, richest: Choice) -> str:
    keeping, pips = f"Keeping {words.some(keep.count, keep.face)}", keep.face * keep.count
    aside = state.aside + (keep.face,) * keep.count
    if state.last_turn:
        needed = state.points - state.lead + 1
        if state.lead + pips > 0:
            return f"{keeping} makes {sum(aside)}, which is enough to win."
        if needed <= MAX_SCORE and (chance := turn_odds(state, keep).reach(needed)):
            often = f"{_percent(chance)} of the time"
            return f"You need {needed} to win, and {keeping.lower()} can get there {often}."
    if isinstance(richest.move, Keep) and richest is not best:
        other = words.some(richest.move.count, richest.move.face)
        return f"Keeping {other} averages more, but {keeping.lower()} wins more often here."
    if scores_by_itself(aside):
        return f"{keeping} ends the turn on a safe {sum(aside)}."
    left = words.dice(len(state.rolled) - keep.count)
    if keep.count < state.rolled.count(keep.face):
        return f"{keeping}, not all of them, leaves {left} to roll for better faces."
    if any(face > keep.face and face not in aside for face in state.rolled):
        return (
            f"{keeping} makes {sum(aside)} and leaves the higher faces open, with {left} to roll."
        )
    return f"{keeping} makes {sum(aside)} with {left} left, and averages {best.points:.1f}."


def _standing(lead: int) -> str:
    return f"{abs(lead)} {'ahead' if lead > 0 else 'behind'}" if lead else "only level"


def _risk(state: Octo) -> str:
    if state.bust_chance < 0.1:
        return f"about 1 roll in {1 / state.bust_chance:,.0f} busts"
    return f"{_percent(state.bust_chance)} of rolls bust"


def _percent(chance: float) -> str:
    return "under 1%" if chance < 0.005 else f"{chance:.0%}"
