"""Octo's choices ranked, with the reason for the best in one plain sentence."""

from dataclasses import dataclass

from dicenight.games import Octo, OneOFive, State, words
from dicenight.games.errors import IllegalMoveError, require_type
from dicenight.games.moves import STOP, Keep, Move, parse_move
from dicenight.games.octo import scores_by_itself
from dicenight.odds.octo import Choice, octo_odds, turn_odds

# A mean score lower by more than this was given up for the sake of winning.
_POINTS_GIVEN_UP = 0.05


@dataclass(frozen=True)
class Hint:
    """`choices` are best first. Their win chances are estimates unless `exact`."""

    choices: tuple[Choice, ...]
    exact: bool
    reason: str

    def cost(self, move: Move | str) -> float:
        """The win chance that this choice gives up."""
        move = parse_move(move) if isinstance(move, str) else move
        for choice in self.choices:
            if choice.move == move:
                return max(0.0, self.choices[0].win - choice.win)
        raise IllegalMoveError(f"'{move}' is not one of the choices here")


def hint(state: State, *, wait: bool = True) -> Hint:
    """Advice for a mover with two or more choices. `wait` is as for `octo_odds`."""
    require_type("state", state, Octo, OneOFive)
    if not isinstance(state, Octo) or len(state.legal()) < 2:
        raise IllegalMoveError("there is nothing to choose here")
    odds = octo_odds(state, wait=wait)
    best = odds.choices[0]
    richest = max(odds.choices, key=lambda choice: choice.points)
    if richest.points - best.points < _POINTS_GIVEN_UP:
        richest = best
    if state.players > 1 and odds.exact and best.win == 0:
        reason = f"You can no longer win, so '{best.move}' is simply best for points."
    elif isinstance(best.move, Keep):
        reason = _why_keep(state, best.move, best, richest)
    elif best.move == STOP:
        reason = _why_stop(state, best, richest)
    else:
        reason = _why_roll(state, best, richest, odds.choices[1])
    return Hint(odds.choices, odds.exact, reason)


def _why_stop(state: Octo, best: Choice, richest: Choice) -> str:
    stopping, risk = f"Stopping on {state.points}", _risk(state)
    if state.last_turn and state.lead >= 0:
        return f"{stopping} {'wins the game' if state.lead else 'shares the win'}."
    if richest is not best:
        return f"Rolling averages more, but {risk}, and a safe {state.points} wins more often."
    return f"Rolling is not worth risking your {state.points} points: {risk}."


def _why_roll(state: Octo, best: Choice, richest: Choice, stop: Choice) -> str:
    stopping = f"Stopping on {state.points} leaves you {_standing(state.lead)}"
    if state.last_round and state.players > 1 and state.lead <= 0 < best.win:
        return f"{stopping}, with no turn left."
    if richest is not best:
        return (
            f"Stopping on {state.points} averages more, but with the turns still to come it wins "
            f"about {stop.win:.1%} to rolling's {best.win:.1%}."
        )
    return f"Another roll takes this turn from {state.points} to an average of {best.points:.1f}."


def _why_keep(state: Octo, keep: Keep, best: Choice, richest: Choice) -> str:
    keeping = f"Keeping {words.some(keep.count, keep.face)}"
    aside = state.aside + (keep.face,) * keep.count
    if state.last_turn and (reason := _why_keep_in_the_last_turn(state, keep, keeping)):
        return reason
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


def _why_keep_in_the_last_turn(state: Octo, keep: Keep, keeping: str) -> str | None:
    makes, to_tie = state.points + keep.face * keep.count, state.points - state.lead
    if makes > to_tie:
        return f"{keeping} makes {makes}, which is enough to win."
    if makes == to_tie:
        return f"{keeping} makes {makes}, which is enough to share the win."
    win, tie = (turn_odds(state, keep).reach(target) for target in (to_tie + 1, to_tie))
    if not win:
        return f"{keeping} leaves a {_percent(tie)} chance of the {to_tie} that would tie."
    needs = f"You need {to_tie + 1} to win or {to_tie} to tie"
    return f"{needs}, and {keeping.lower()} is the best way there."


def _standing(lead: int) -> str:
    return f"{abs(lead)} {'ahead' if lead > 0 else 'behind'}" if lead else "only level"


def _risk(state: Octo) -> str:
    if state.bust_chance < 0.1:
        return f"about 1 roll in {1 / state.bust_chance:,.0f} busts"
    return f"{_percent(state.bust_chance)} of rolls bust"


def _percent(chance: float) -> str:
    return f"{chance:.0%}" if 0.01 < chance < 0.99 else f"{chance:.2%}"
