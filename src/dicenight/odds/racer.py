"""One One-O-Five player alone, as a Markov chain over (number, dice aside)."""

from dataclasses import dataclass
from functools import cache, lru_cache
from math import comb

import numpy as np

from dicenight.games.one_o_five import OneOFiveRules, Racer
from dicenight.odds.arrays import Floats

# Even eight dice need more turns than this less than once in 10**25 games.
HORIZON = 512


@dataclass(frozen=True)
class Run:
    """Index t is about the player's turn number t + 1 from now.

    `reaches`: they have that turn to play. `finishes`: it is their last.
    `rolls`: the mean number of rolls in it, counting 0 where it is never played.
    """

    reaches: Floats
    finishes: Floats
    rolls: Floats


@dataclass(frozen=True)
class _Chain:
    """From each state to the end of a turn. The last two columns are "finishes" and "rolls"."""

    turn: Floats
    extra_roll: Floats


def run_of(racer: Racer, rules: OneOFiveRules, *, on_extra_roll: bool = False) -> Run:
    """The rest of the race for a player who has not finished."""
    numbers = rules.up_to - racer.number + 1
    return _run(
        racer.dice, racer.keep_rolling, rules.extra_roll, numbers, racer.aside, on_extra_roll
    )


@lru_cache(maxsize=1024)
def _run(
    dice: int, keep_rolling: bool, extra_roll: bool, numbers: int, aside: int, on_extra_roll: bool
) -> Run:
    chain = _chain(dice, keep_rolling, extra_roll, numbers)
    states = dice * numbers
    first = (chain.extra_roll if on_extra_roll else chain.turn)[aside]
    at = np.zeros((HORIZON, states))
    at[0] = first[:states]
    # Each pass doubles the turns known, with the square of the last step.
    step, known = chain.turn[:, :states], 1
    while known < HORIZON:
        np.matmul(at[:known], step, out=at[known : 2 * known])
        step, known = step @ step, 2 * known
        step[step < 1e-100] = 0  # Numbers too small for a normal float are very slow.
    finishes, rolls = np.vstack([first[states:], at[:-1] @ chain.turn[:, states:]]).T.copy()
    run = Run(finishes[::-1].cumsum()[::-1], finishes, rolls)
    for array in (run.reaches, run.finishes, run.rolls):
        array.flags.writeable = False
    return run


@cache
def _chain(dice: int, keep_rolling: bool, extra_roll: bool, numbers: int) -> _Chain:
    states = dice * numbers
    matches = match_chances(dice)
    one_roll = np.zeros((states, states + 2))
    one_roll[:, -1] = 1
    completed = np.eye(states + 2)[states]
    for start in range(states - dice, -1, -dice):
        block = slice(start, start + dice)
        one_roll[block, block] = matches[:, :dice]
        one_roll[block] += matches[:, dice:] * completed
        completed = one_roll[start] if extra_roll else np.eye(1, states + 2, start)[0]
    if not keep_rolling:
        return _Chain(one_roll, one_roll)
    # Rolling until something matches is one roll with the blank ruled out.
    blank = one_roll.diagonal()
    turn = one_roll - np.eye(states, states + 2) * blank[:, None]
    return _Chain(turn / (1 - blank[:, None]), one_roll)


def match_chances(dice: int) -> Floats:
    """`[a, b]` is the chance that one roll takes a dice aside to b."""
    return np.array(
        [
            [
                comb(dice - a, b - a) * 5 ** (dice - b) / 6 ** (dice - a) if b >= a else 0
                for b in range(dice + 1)
            ]
            for a in range(dice)
        ]
    )
