"""Learn one Octo turn by trial and error, then measure the distance from the true optimum.

python examples/train_agent.py [TURNS]
"""

import random
import statistics
import sys

from dicenight import Octo, moves, turn_odds
from dicenight.octo_env import ACTIONS, env

STOP = ACTIONS.index(moves.Stop())

# The table: what rolling on seems to be worth with these dice aside, and how often it was tried.
rolling: dict[tuple[int, ...], float] = {}
tries: dict[tuple[int, ...], int] = {}


def worth(position: Octo, action: int) -> float:
    move, aside = ACTIONS[action], position.aside
    if action == STOP:
        return position.points
    if isinstance(move, moves.Keep):
        aside += (move.face,) * move.count
    # An untried roll is thought well of, so that it gets tried.
    hope = 0 if len(aside) == 8 or len(set(aside)) == 6 else 35
    roll = rolling.get(tuple(sorted(aside)), hope)
    return max(roll, sum(aside)) if isinstance(move, moves.Keep) else roll


def learn(aside: tuple[int, ...], outcome: float) -> None:
    key = tuple(sorted(aside))
    tries[key] = tries.get(key, 0) + 1
    rolling[key] = rolling.get(key, 35) + (outcome - rolling.get(key, 35)) / (tries[key] + 1) ** 0.7


def play(turns: int, explore: float, seed: int) -> list[float]:
    game, rng, scores = env(players=1), random.Random(seed), []
    game.reset(seed=seed)
    while len(scores) < turns:
        observation, reward, over, _, _ = game.last()
        position = game.position
        if over:
            scores.append(reward)
            game.reset()
            continue
        legal = observation["action_mask"].nonzero()[0].tolist()
        best = max(legal, key=lambda action: worth(position, action))
        if explore and position.rolled:
            learn(position.aside, worth(position, best))
        action = rng.choice(legal) if rng.random() < explore else best
        game.step(action)
        if explore and game.position.over and not game.position.totals[0]:
            learn(position.aside, 0)
    return scores


if __name__ == "__main__":
    turns = int(sys.argv[1]) if sys.argv[1:] else 100_000
    play(turns, explore=0.1, seed=1)
    scores = play(turns // 5, explore=0, seed=2)
    mean, margin = statistics.mean(scores), 1.96 * statistics.stdev(scores) / len(scores) ** 0.5
    optimum = turn_odds(Octo.start(1)).mean
    print(f"The agent averages an estimated {mean:.2f} +/- {margin:.2f}.")
    print(f"The optimum is {optimum:.2f}.")
    print(f"Distance: {optimum - mean:.2f}")
