import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

from dicenight import IllegalMoveError
from dicenight.octo_env import ACTIONS, env


# PettingZoo warns of these for every masked environment but those that it lists by name.
@pytest.mark.filterwarnings("ignore:Observation (space for each agent|is not a NumPy array)")
@pytest.mark.filterwarnings("ignore:Action mask numpy array is all zeros")
@pytest.mark.parametrize("players", [1, 2, 4])
def test_pettingzoos_own_tests_pass(players):
    api_test(env(players=players), num_cycles=300)
    seed_test(lambda: env(players=players))


def test_the_mask_is_the_legal_moves_and_the_reward_the_share_of_the_win():
    game, rewards = env(players=3, render_mode="ansi"), {}
    game.reset(seed=1)
    with pytest.raises(IllegalMoveError):
        game.step(len(ACTIONS) - 1)
    for agent in game.agent_iter():
        observation, rewards[agent], over, _, _ = game.last()
        allowed = observation["action_mask"].nonzero()[0]
        assert tuple(ACTIONS[n] for n in allowed) == game.position.legal()
        assert observation["observation"][13] == game.position.totals[int(agent[-1])]
        assert over or f"{agent} to move" in game.render()
        game.step(None if over else allowed[-1])
    assert [rewards[agent] > 0 for agent in game.possible_agents] == [
        p == 1 for p in game.position.places
    ]
    assert sum(rewards.values()) == 1


@pytest.mark.parametrize("kind", [int, np.int8, np.array, float, str, lambda n: np.array([n])])
def test_step_takes_just_what_the_action_space_contains(kind):
    game = env()
    game.reset(seed=1)
    keep = game.position.legal()[0]
    action = kind(ACTIONS.index(keep))
    if game.action_space("player_0").contains(action):
        game.step(action)
        assert game.position.aside == (keep.face,)
    else:
        with pytest.raises(IllegalMoveError, match="an action is a number"):
            game.step(action)


@pytest.mark.parametrize("call", [("step", 0), ("observe", "player_0"), ("render",)])
def test_reset_comes_first(call):
    with pytest.raises(IllegalMoveError, match=rf"reset\(\) before {call[0]}"):
        getattr(env(), call[0])(*call[1:])


def test_the_example_agent_learns():
    example = Path(__file__).parent.parent / "examples/train_agent.py"
    assert float(subprocess.check_output([sys.executable, example, "10000"]).split()[-1]) < 2
