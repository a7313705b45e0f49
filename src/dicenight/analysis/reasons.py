"""Why Octo's best choice is best, in one sentence."""

from dicenight.games import Octo
from dicenight.games.moves import STOP, Keep
from dicenight.games.octo import scores_by_itself
from dicenight.messages import Bunch, Figure, Message, counted, message
from dicenight.odds.octo import Choice, OctoOdds, turn_odds

# A mean score lower by more than this was given up for the sake of winning.
_POINTS_GIVEN_UP = 0.05
# A smaller risk is easier to picture as one roll in so many.
_RARE = 0.1


def reason_for_best(state: Octo, odds: OctoOdds) -> Message:
    best = odds.choices[0]
    richest = max(odds.choices, key=lambda choice: choice.points)
    if richest.points - best.points < _POINTS_GIVEN_UP:
        richest = best
    if state.players > 1 and odds.exact and best.win == 0:
        return message(
            "cannot_win", "You can no longer win, so the choice with the most points is best."
        )
    if isinstance(best.move, Keep):
        return _why_keep(state, best.move, best, richest)
    if best.move == STOP:
        return _why_stop(state, for_the_win=richest is not best)
    return _why_roll(state, best, odds.choices[1], for_the_win=richest is not best)


def _why_stop(state: Octo, *, for_the_win: bool) -> Message:
    points, risk = state.points, _chance(state.bust_chance, 0)
    if state.last_turn and state.lead > 0:
        return message("stop_wins", "Stopping on {points} wins the game.", points=points)
    if state.last_turn and state.lead == 0:
        return message("stop_shares", "Stopping on {points} shares the win.", points=points)
    rare, rolls = state.bust_chance < _RARE, round(1 / state.bust_chance)
    if for_the_win and rare:
        return message(
            "stop_safer_rare",
            "Rolling averages more, but about 1 roll in {rolls} busts, "
            "and a safe {points} wins more often.",
            rolls=rolls,
            points=points,
        )
    if for_the_win:
        return message(
            "stop_safer",
            "Rolling averages more, but {risk} of rolls bust, and a safe {points} wins more often.",
            risk=risk,
            points=points,
        )
    if rare:
        return message(
            "stop_richer_rare",
            "Rolling is not worth risking your {points} points: about 1 roll in {rolls} busts.",
            points=points,
            rolls=rolls,
        )
    return message(
        "stop_richer",
        "Rolling is not worth risking your {points} points: {risk} of rolls bust.",
        points=points,
        risk=risk,
    )


def _why_roll(state: Octo, best: Choice, stop: Choice, *, for_the_win: bool) -> Message:
    points, must = state.points, state.last_round and state.players > 1 and best.win > 0
    if must and state.lead < 0:
        return message(
            "roll_behind",
            "Stopping on {points} leaves you {gap} behind, with no turn left.",
            points=points,
            gap=-state.lead,
        )
    if must and state.lead == 0:
        return message(
            "roll_level",
            "Stopping on {points} leaves you only level, with no turn left.",
            points=points,
        )
    if for_the_win:
        return message(
            "roll_to_win",
            "Stopping on {points} averages more, but with the turns still to come it wins "
            "about {stopping} to rolling's {rolling}.",
            points=points,
            stopping=_chance(stop.win, 1),
            rolling=_chance(best.win, 1),
        )
    return message(
        "roll_richer",
        "Another roll takes this turn from {points} to an average of {mean}.",
        points=points,
        mean=Figure(best.points),
    )


def _why_keep(state: Octo, keep: Keep, best: Choice, richest: Choice) -> Message:
    dice, aside = Bunch(keep.count, keep.face), state.aside + (keep.face,) * keep.count
    points, left = sum(aside), len(state.rolled) - keep.count
    if state.last_turn:
        return _why_keep_in_the_last_turn(state, keep)
    if isinstance(richest.move, Keep) and richest is not best:
        return message(
            "keep_to_win",
            "Keeping {other} averages more, but keeping {dice} wins more often here.",
            other=Bunch(richest.move.count, richest.move.face),
            dice=dice,
        )
    if scores_by_itself(aside):
        return message(
            "keep_ends",
            "Keeping {dice} ends the turn on a safe {points}.",
            dice=dice,
            points=points,
        )
    if keep.count < state.rolled.count(keep.face):
        return counted(
            "keep_some",
            "Keeping {dice}, not all of them, leaves {count} die to roll for better faces.",
            "Keeping {dice}, not all of them, leaves {count} dice to roll for better faces.",
            left,
            dice=dice,
        )
    if any(face > keep.face and face not in aside for face in state.rolled):
        return counted(
            "keep_low",
            "Keeping {dice} makes {points} and leaves the higher faces open, "
            "with {count} die to roll.",
            "Keeping {dice} makes {points} and leaves the higher faces open, "
            "with {count} dice to roll.",
            left,
            dice=dice,
            points=points,
        )
    return counted(
        "keep_richest",
        "Keeping {dice} makes {points} with {count} die left, and averages {mean}.",
        "Keeping {dice} makes {points} with {count} dice left, and averages {mean}.",
        left,
        dice=dice,
        points=points,
        mean=Figure(best.points),
    )


def _why_keep_in_the_last_turn(state: Octo, keep: Keep) -> Message:
    dice = Bunch(keep.count, keep.face)
    points, to_tie = state.points + keep.face * keep.count, state.points - state.lead
    if points > to_tie:
        return message(
            "keep_wins",
            "Keeping {dice} makes {points}, which is enough to win.",
            dice=dice,
            points=points,
        )
    if points == to_tie:
        return message(
            "keep_shares",
            "Keeping {dice} makes {points}, which is enough to share the win.",
            dice=dice,
            points=points,
        )
    win, tie = (turn_odds(state, keep).reach(target) for target in (to_tie + 1, to_tie))
    if not win:
        return message(
            "keep_for_tie",
            "Keeping {dice} leaves a {chance} chance of the {points} that would tie.",
            dice=dice,
            chance=_chance(tie, 0),
            points=to_tie,
        )
    return message(
        "keep_for_target",
        "You need {to_win} to win or {to_tie} to tie, and keeping {dice} is the best way there.",
        to_win=to_tie + 1,
        to_tie=to_tie,
        dice=dice,
    )


def _chance(chance: float, decimals: int) -> Figure:
    """With more decimals where it takes them not to look impossible or certain."""
    doubt = min(chance, 1 - chance)
    while 1e-12 < doubt < 10 ** -(decimals + 2):
        decimals += 1
    return Figure(chance, decimals, percent=True)
