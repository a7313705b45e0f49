import pytest

from dicenight import (
    Dice,
    OctoRules,
    OneOFiveRules,
    Player,
    RaceOdds,
    Record,
    SetupError,
    octo_odds,
    simulate,
)
from dicenight.analysis.simulate import wilson_interval
from dicenight.games.moves import THROW

MIXED = (Player(dice=8, keep_rolling=True), Player(dice=2), Player(dice=6, keep_rolling=True))


def agrees(shares, chances, games):
    """Within four standard errors."""
    pairs = zip(shares, chances, strict=True)
    return all(abs(share - p) <= 4 * (p * (1 - p) / games) ** 0.5 for share, p in pairs)


@pytest.mark.parametrize(
    "record",
    [
        Record(OneOFiveRules(), (Player(dice=3), Player()), first=0),
        Record(OneOFiveRules(up_to=2), MIXED).with_moves(["roll 44444"]),
        Record(OneOFiveRules(up_to=2), MIXED, first=0).with_moves(["match 8"]),
        Record(OneOFiveRules(up_to=2), MIXED, first=1).with_moves(["match 2"]),
        Record(OneOFiveRules(up_to=3, extra_roll=False), MIXED, first=2).with_moves(["match 0"]),
    ],
)
def test_the_vectorised_race_agrees_with_the_exact_odds(record):
    assert agrees(simulate(record, 150_000, seed=1).win, RaceOdds(record.replay()).win, 150_000)


def test_races_through_the_real_rules_agree_with_the_exact_odds():
    start, dice, wins = Record(OneOFiveRules(up_to=2), MIXED).start(), Dice(1), [0, 0, 0]
    for _ in range(600):
        state = start
        while not state.over:
            state = state.apply(dice.resolve(state, THROW))
        wins[state.places.index(1)] += 1 / 600
    assert agrees(wins, RaceOdds(start).win, 600)


@pytest.mark.parametrize(
    "record",
    [
        Record(OctoRules(), (Player(),) * 2, first=0),
        Record(OctoRules(rounds=1), (Player(),) * 5, first=2).with_moves(["score 30"] * 2),
    ],
)
def test_masters_through_the_real_rules_agree_with_the_exact_odds(record):
    assert agrees(simulate(record, 4000, seed=2).win, octo_odds(record.replay()).win, 4000)


@pytest.mark.parametrize("rules", [OctoRules(), OneOFiveRules()])
def test_a_seed_always_gives_the_same_result(rules):
    record = Record(rules, (Player(), Player(bot="bold")))
    assert (
        simulate(record, 500, seed=-3)
        == simulate(record, 500, seed=-3)
        != simulate(record, 500, seed=3)
    )


def test_a_finished_game_keeps_its_joint_winners():
    record = Record(OctoRules(rounds=1), (Player(),) * 2, first=0).with_moves(["score 9"] * 2)
    assert simulate(record, 10).win == (0.5, 0.5)


def test_the_interval_is_wilsons():
    assert wilson_interval(0.5, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert wilson_interval(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)


@pytest.mark.parametrize(("players", "games"), [(2, 0), (2, 10**9), (32, 1000)])
def test_too_much_work_is_refused_at_once(players, games):
    with pytest.raises(SetupError, match="can be simulated 1 to"):
        simulate(Record(OctoRules(), (Player(),) * players), games)
