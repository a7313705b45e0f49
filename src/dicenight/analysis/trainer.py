"""Octo puzzles: positions from plausible games, in which the obvious choice is wrong."""

from dicenight import bots
from dicenight.dice import Dice
from dicenight.games.moves import STOP, THROW, Keep, Move, Stop, Throw
from dicenight.games.octo import Octo, keeps
from dicenight.odds.octo import cost_of

# What the obvious choice costs in win chance, at least and at most.
GRADES = {"blunder": (0.10, 1.0), "mistake": (0.04, 0.10), "slip": (0.015, 0.04)}
GOOD_SCORE = 25
TEMPTING_RISK = 1 / 3
# Seeds take turns among the traps, so that no one answer is always right.
_TRAPS = (Keep, Stop, Keep, Throw)


def obvious_choice(state: Octo) -> Move:
    """The most pips on offer. Then roll if short of a good score, unless that is plainly risky."""
    if state.rolled:
        return max(keeps(state.rolled, state.aside), key=lambda k: (k.face * k.count, k.face))
    return THROW if state.points < GOOD_SCORE and state.bust_chance <= TEMPTING_RISK else STOP


def find_puzzle(grade: str, seed: int) -> tuple[Octo, Move]:
    """Two players, so that the answer is exact."""
    (least, most), dice = GRADES[grade], Dice(f"puzzle {grade} {seed}")
    trap = _TRAPS[seed % len(_TRAPS)]
    while True:
        state = Octo.start(2, first=0)
        while not state.over:
            if len(state.legal()) > 1 and (state.rolled or not bots.only_sense(state)):
                obvious = obvious_choice(state)
                if isinstance(obvious, trap) and least <= cost_of(state, obvious) < most:
                    return state, obvious
            state = state.apply(dice.resolve(state, bots.choose("bold", state)))
