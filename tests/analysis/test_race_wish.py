"""What set-up is told of a race."""

from statistics import mean

import pytest

from dicenight import OneOFive, OneOFiveRules, Player, RaceOdds, Racer, Record, Table
from dicenight.analysis.race_wish import SECONDS_PER_COUNT, suggested_race
from dicenight.games.events import Completed
from dicenight.odds.race import mean_rolls, mean_sets

LITTLE = {"find": True, "count": True}


def races(players, helps=(), wish=None, **fields):
    return suggested_race(Record(OneOFiveRules(), players, **fields), helps, wish)["races"]


@pytest.mark.parametrize("play_on", [False, True])
def test_each_seats_rolls_and_sets_agree_with_games_played_out(play_on):
    players = [Player(dice=2), Player(dice=3, keep_rolling=True)]
    games = []
    for seed in range(300):
        table = Table.new("one-o-five", players, first=0, seed=seed, up_to=2, play_on=play_on)
        rolls = sets = 0
        while not table.state.over:
            mine = table.state.to_move == 0
            events = table.play("roll")
            rolls += mine
            sets += mine and any(isinstance(event, Completed) for event in events)
        games.append((rolls, sets))
    rules = OneOFiveRules(up_to=2, play_on=play_on)
    odds = RaceOdds(OneOFive.start([Racer(2), Racer(3, True)], rules, 0))
    assert mean_rolls(odds, 0) + mean_rolls(odds, 1) == pytest.approx(odds.rolls_left)
    played = tuple(map(mean, zip(*games, strict=True)))
    assert (mean_rolls(odds, 0), mean_sets(odds, 0)) == pytest.approx(played, rel=0.15)


def test_the_minutes_follow_who_plays_and_how():
    def minutes(*given, **fields):
        return races(*given, **fields)[-1]["minutes"]

    two = [Player(), Player()]
    assert minutes(two, dice="real") == pytest.approx(RaceOdds(OneOFive.start(2)).minutes())
    assert minutes([Player(), Player(bot="bold")]) < minutes(two) < minutes(two, [{"find": True}])
    counting = minutes([Player()], [{"count": True}]) - minutes([Player()])
    assert counting == pytest.approx(6 * SECONDS_PER_COUNT / 60)


@pytest.mark.parametrize(("little", "others"), [(1, 1), (1, 2), (2, 2), (1, 7)])
def test_a_head_start_makes_a_little_one_about_twice_as_likely_to_win(little, others):
    for race in races([Player()] * (others + little), [{}] * others + [LITTLE] * little, "little"):
        assert 1.4 < race["win"][-1] / mean(race["win"][:others]) < 3
        assert (race["dice"][:others], race["first"]) == ([5] * others, others)


def test_there_is_no_head_start_among_little_ones_alone():
    two = [Player(), Player()]
    assert races(two, [LITTLE] * 2, "little") == races(two, [LITTLE] * 2)
