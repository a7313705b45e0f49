"""Random Octo games through the public API, against OpenSpiel's `pig` driven from Python."""

import random
import time
from collections.abc import Callable

import pyspiel

from benchmarks.measure import report
from dicenight import Dice, Octo

STEPS = 20_000
RUNS = 40
PIG = pyspiel.load_game("pig")


def octo(rng: random.Random) -> int:
    dice, steps = Dice(rng.getrandbits(32)), 0
    start = Octo.start(players=4, first=0)
    while steps < STEPS:
        state = start
        while moves := state.legal():
            state = state.apply(dice.resolve(state, rng.choice(moves)))
            steps += 1
    return steps


def pig(rng: random.Random) -> int:
    """The loop that suits any OpenSpiel game: chance is sampled by its probabilities."""
    steps = 0
    while steps < STEPS:
        state = PIG.new_initial_state()
        while not state.is_terminal():
            if state.is_chance_node():
                actions, chances = zip(*state.chance_outcomes(), strict=True)
                state.apply_action(rng.choices(actions, chances)[0])
            else:
                state.apply_action(rng.choice(state.legal_actions()))
            steps += 1
    return steps


def pig_shortcut(rng: random.Random) -> int:
    """The fastest loop, right only because pig's one die is uniform."""
    steps = 0
    while steps < STEPS:
        state = PIG.new_initial_state()
        while not state.is_terminal():
            state.apply_action(rng.choice(state.legal_actions()))
            steps += 1
    return steps


def rate(play: Callable[[random.Random], int], seed: int) -> float:
    start = time.perf_counter()
    return play(random.Random(seed)) / (time.perf_counter() - start)


def main() -> None:
    runs = [[rate(play, seed) for play in (octo, pig, pig_shortcut)] for seed in range(RUNS)]
    ours, theirs, shortcut = map(max, zip(*runs, strict=True))
    report("Octo, four players", f"{ours:,.0f} steps/s")
    report("pig, sampling chance_outcomes()", f"{theirs:,.0f} steps/s")
    report("pig, treating the die as a uniform choice", f"{shortcut:,.0f} steps/s")
    report("Octo / pig", f"{ours / theirs:.2f}", "at least 0.5", ours / theirs >= 0.5)
    report("Octo / pig with the shortcut", f"{ours / shortcut:.2f}")
