import random
from fractions import Fraction
from functools import cache

import icepool
import numpy as np
import pytest

from dicenight import IllegalMoveError, Octo, turn_odds
from dicenight.odds.turn import Plan, best_scores
from tests.odds.twins import best_turn
from tests.support import after

START = Octo.start(1)


def close(value, within=5e-8):
    return pytest.approx(value, abs=within)


def with_icepool(outcome):
    """The best mean of `outcome(score)`, a pair whose second part breaks ties."""

    @cache
    def pool(dice):
        return icepool.d6.pool(dice).expand()

    @cache
    def best(closed, dice, points):
        if not dice or len(closed) == 6:
            return outcome(points)
        first = second = 0
        for faces, ways in pool(dice).items():
            keeps = ((f, n) for f in set(faces) - closed for n in range(1, faces.count(f) + 1))
            values = (best(closed | {f}, dice - n, points + f * n) for f, n in keeps)
            value = max(values, default=outcome(0))
            first, second = first + ways * value[0], second + ways * value[1]
        return max((Fraction(first, 6**dice), Fraction(second, 6**dice)), outcome(points))

    return best(frozenset(), 8, 0)


def test_the_best_mean_matches_the_reference_and_icepool():
    mean, safety = with_icepool(lambda score: (score, -(score == 0)))
    assert mean == Fraction(8573091431385590189011, 341163456359156416512)
    assert turn_odds(START).mean == close(25.1289852)
    assert turn_odds(START).mean == close(float(mean), 1e-12)
    assert turn_odds(START).bust == close(float(-safety), 1e-12)


def test_the_reference_bust_chance_is_that_of_one_best_way_to_play():
    """Some choices tie exactly on the mean, so the bust chance has a range. Ours is its bottom."""
    _, most = with_icepool(lambda score: (score, score == 0))
    assert turn_odds(START).bust == close(0.0502839)
    assert turn_odds(START).bust <= 0.0503071 <= most < 0.051


@pytest.mark.parametrize(
    ("keep", "mean"),
    [("555", 26.4159461), ("55", 24.2103594), ("2", 22.0913975), ("22", 20.9938328)],
)
def test_the_means_after_the_example_roll(keep, mean):
    rolled = START.apply("roll 12234555")
    assert turn_odds(rolled, f"keep {keep}").mean == close(mean)
    assert turn_odds(rolled.apply(f"keep {keep}")).mean == close(mean)


@pytest.mark.parametrize(("target", "chance"), [(25, 0.8300044), (30, 0.4526206), (35, 0.1120895)])
def test_the_best_chance_of_a_target(target, chance):
    assert turn_odds(START).reach(target) == close(chance)


def test_icepool_agrees_on_a_target():
    chance, _ = with_icepool(lambda score: (score >= 33, 0))
    assert turn_odds(START).reach(33) == close(float(chance), 1e-9)


def test_targets_past_either_end():
    assert (turn_odds(START).reach(-5), turn_odds(START).reach(49)) == (close(1), 0)


def test_rolling_and_stopping_are_weighed_apart():
    state = after(START, "roll 66666511", "keep 66666", "roll 551", "keep 55")
    assert turn_odds(state, "stop").scores[40] == 1
    assert turn_odds(state, "roll").bust == close(2 / 6)
    assert turn_odds(state, "roll").mean == close((41 + 42 + 43 + 44) / 6)
    with pytest.raises(IllegalMoveError, match="not one of the choices"):
        turn_odds(state, "keep 1")


@pytest.mark.parametrize("dice", [1, 2, 3, 4])
def test_any_payoff_matches_trying_every_roll(dice):
    rng = random.Random(dice)
    payoffs = [[rng.randrange(100) for _ in range(6 * dice + 1)] for _ in range(4)]
    payoffs += [sorted(payoffs[0]), [value // 50 for value in sorted(payoffs[1])], payoffs[0]]
    together = best_scores(np.array(payoffs, dtype=float), dice)
    for payoff, scores in zip(payoffs, together, strict=True):
        expected = best_turn(dice, lambda score, payoff=payoff: (payoff[score], score))
        assert (scores @ payoff, scores @ np.arange(len(payoff))) == close(expected, 1e-9)
        assert Plan(np.array(payoff, dtype=float), dice).scores() == close(scores, 1e-12)
