"""Octo puzzles: positions from plausible games, in which the obvious choice is wrong."""

from dicenight import bots
from dicenight.dice import Dice
from dicenight.games.moves import Move
from dicenight.games.octo import Octo, keeps
from dicenight.odds.octo import cost_of
from dicenight.odds.turn import for_points

# What the obvious choice costs in win chance, at least and at most.
GRADES = {"blunder": (0.10, 1.0), "mistake": (0.04, 0.10), "slip": (0.015, 0.04)}


def obvious_choice(state: Octo) -> Move:
    """The most pips on offer; then whichever of rolling and stopping scores more."""
    if state.rolled:
        return max(keeps(state.rolled, state.aside), key=lambda k: (k.face * k.count, k.face))
    return for_points().ranked(state.aside, ())[0]


def find_puzzle(grade: str, seed: int) -> tuple[Octo, Move]:
    """Two players, so that the answer is exact."""
    (least, most), dice = GRADES[grade], Dice(f"puzzle {grade} {seed}")
    while True:
        state = Octo.start(2, first=0)
        while not state.over:
            if len(state.legal()) > 1 and not _answers_itself(state):
                obvious = obvious_choice(state)
                if least <= cost_of(state, obvious) < most:
                    return state, obvious
            state = state.apply(dice.resolve(state, bots.choose("careful", state)))


def _answers_itself(state: Octo) -> bool:
    """Nobody is tempted to stop on a sure loss, or to risk a sure win."""
    if state.rolled:
        return False
    return (state.last_round and state.lead < 0) or (state.last_turn and state.lead > 0)
