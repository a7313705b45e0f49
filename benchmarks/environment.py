"""The PettingZoo environment against PettingZoo's own tic-tac-toe, with random masked actions."""

import random
import time

from pettingzoo import AECEnv
from pettingzoo.classic.tictactoe import tictactoe

from benchmarks.measure import report
from dicenight import octo_env

STEPS = 5000
RUNS = 12


def rate(game: AECEnv) -> float:
    rng, steps, start = random.Random(1), 0, time.perf_counter()
    while steps < STEPS:
        game.reset(seed=steps)
        for _ in game.agent_iter():
            observation, _, over, _, _ = game.last()
            game.step(
                None if over else rng.choice(observation["action_mask"].nonzero()[0].tolist())
            )
            steps += 1
    return steps / (time.perf_counter() - start)


def main() -> None:
    games = octo_env.env(players=2), tictactoe.env()
    ours, theirs = map(max, zip(*[map(rate, games) for _ in range(RUNS)], strict=True))
    report("Octo", f"{ours:,.0f} steps/s")
    report("tic-tac-toe", f"{theirs:,.0f} steps/s")
    report("Octo / tic-tac-toe", f"{ours / theirs:.1f}", "at least 2", ours >= 2 * theirs)
