from collections import Counter, defaultdict
from itertools import product
from math import comb

import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st

from dicenight import OneOFive, OneOFiveRules, RaceOdds, Racer, SetupError, fair_race
from dicenight.games.opening import Opening
from dicenight.odds.opening import starter_chances
from dicenight.odds.racer import match_chances
from tests.support import after, playout, setups


def odds(players=2, first=0, **rules):
    return RaceOdds(OneOFive.start(players, OneOFiveRules(**rules), first))


def mean(chances):
    return sum(value * chance for value, chance in enumerate(chances))


def close(value, within=5e-8):
    return pytest.approx(value, abs=within)


def test_one_roll_of_five_dice():
    assert match_chances(5)[0, [0, 1, 2, 5]] * 7776 == close([3125, 3125, 1250, 1])


@pytest.mark.parametrize(
    ("racer", "rules", "turns"),
    [
        (Racer(), {"up_to": 1}, 3698650986 / 283994711),
        (Racer(3), {"up_to": 1}, 10.5554446),
        (Racer(), {}, 73.1419690),
        (Racer(), {"extra_roll": False}, 78.1419690),
        (Racer(3), {}, 58.3326673),
        (Racer(keep_rolling=True), {}, 22.1707637),
    ],
)
def test_mean_turns_alone(racer, rules, turns):
    alone = odds([racer], **rules)
    assert alone.turns_left[0] == close(turns)
    assert mean(alone.turns_left_chances(0)) == close(alone.turns_left[0], 1e-9)


def test_the_median_is_72_turns():
    chances = odds(1).turns_left_chances(0)
    assert sum(chances[:72]) < 0.5 <= sum(chances[:73])


@pytest.mark.parametrize(
    ("starter", "chance"),
    [(Racer(), 0.5089428), (Racer(3), 0.7568028), (Racer(keep_rolling=True), 0.9999973)],
)
def test_the_starters_chance(starter, chance):
    assert odds([starter, Racer()]).win == close((chance, 1 - chance))
    assert odds([Racer(), starter], first=1).win == close((1 - chance, chance))


@pytest.mark.parametrize(("players", "turns"), [(2, 64.0580576), (3, 59.9153016), (4, 57.3575907)])
def test_the_winners_mean_turns(players, turns):
    assert mean(odds(players).rounds_chances) == close(turns)


def test_icepool_agrees_on_the_rolls_for_one_number():
    one_die = (icepool.d6 != 1).explode(depth=150) + 1
    rolls = one_die.highest(5)
    expected = [float(rolls.probability(count)) for count in range(100)]
    assert odds(1, up_to=1).turns_left_chances(0)[:100] == close(expected, 1e-12)


def by_brute_force(start):
    """Push the chance of every position through the real rules, roll by roll."""
    win, length, rolls = Counter(), Counter(), 0
    now, moves = {(start, 0): 1.0}, {}
    while now:
        later = defaultdict(float)
        for (state, turns), chance in now.items():
            if state.over:
                win[state.places.index(1)] += chance
                length[turns] += chance
            elif chance > 1e-15:
                rolls += chance
                if state not in moves:
                    dice = state.dice_to_roll
                    moves[state] = [
                        (state.apply(m), comb(dice, m.count) * 5 ** (dice - m.count) / 6**dice)
                        for m in state.short_entries()
                    ]
                for result, likelihood in moves[state]:
                    later[result, turns + (not result.mid_turn)] += chance * likelihood
        now = later
    return [win[seat] for seat in range(start.players)], length, rolls


@pytest.mark.parametrize(
    "state",
    [
        odds([Racer(2), Racer(1)], first=1, up_to=2).state,
        odds([Racer(1), Racer(2)], up_to=2, extra_roll=False).state,
        odds([Racer(1), Racer(1), Racer(2)], first=2, up_to=1).state,
        odds([Racer(2, True), Racer(1, True)], up_to=2).state.apply("match 2"),
        odds([Racer(2, True), Racer(1)], up_to=1, play_on=True).state.apply("match 0"),
        odds([Racer(1), Racer(1), Racer(1)], up_to=1, play_on=True).state.apply("match 1"),
    ],
)
def test_small_races_match_brute_force(state):
    win, length, rolls = by_brute_force(state)
    exact = RaceOdds(state)
    assert exact.win == close(win, 1e-9)
    assert exact.length_chances == close(
        [length[n] for n in range(len(exact.length_chances))], 1e-9
    )
    assert exact.minutes(30) == close(rolls / 2, 1e-8)


@pytest.mark.parametrize("rolled", [(), (4,), (6, 6), (2, 5, 5)])
def test_the_opening_matches_listing_every_roll(rolled):
    expected = [0.0] * 5
    contenders = (0, 1, 3, 4)
    for rest in product(range(1, 7), repeat=4 - len(rolled)):
        totals = rolled + rest
        for seat, total in zip(contenders, totals, strict=True):
            expected[seat] += (total == max(totals)) / totals.count(max(totals)) / 6 ** len(rest)
    assert starter_chances(Opening(1, contenders, rolled), 5) == close(expected, 1e-12)


def test_a_high_opening_roll_is_worth_nearly_the_start():
    state = after(odds(first=None).state, "roll 66666")
    assert RaceOdds(state).win[0] == close(0.5089428, 2e-6)


@given(setups("one-o-five"), st.integers(0, 1000))
def test_every_distribution_sums_to_one(setup, seed):
    played = list(playout(setup.start(), seed))
    for state in (played[0][0], played[seed % len(played)][0], played[-1][0].apply(played[-1][1])):
        exact = RaceOdds(state)
        parts = (exact.win, exact.length_chances, exact.rounds_chances, exact.turns_left_chances(0))
        assert list(map(sum, parts)) == close([1] * 4, 1e-9)


def test_32_players_from_the_opening():
    exact = odds([Racer(8)] * 32, first=None, play_on=True)
    assert exact.win == close([1 / 32] * 32, 1e-12)
    assert mean(exact.length_chances) == close(sum(exact.turns_left), 1e-7)


def test_an_even_race_drops_the_handicaps_and_the_named_starter():
    assert fair_race(odds([Racer(3), Racer()]).state).win == close((0.5, 0.5))


@pytest.mark.parametrize("players", [2, 3])
def test_the_youngest_can_win_about_two_in_three(players):
    race = fair_race(odds(players).state, favour=1)
    assert (race.win[1], race.state.rules.up_to) == (close(2 / 3, 0.03), 6)
    assert max(racer.dice for racer in race.state.racers) <= 5


def test_a_race_can_be_done_in_ten_minutes():
    race = fair_race(odds(3).state, favour=0, chance=0.5, minutes=10)
    assert (race.minutes(), race.win[0]) == (close(10, 1.5), close(0.5, 0.05))


@pytest.mark.parametrize(
    "wish", [{"chance": 1}, {"minutes": 0}, {"minutes": float("nan")}, {"favour": 2}]
)
def test_an_impossible_wish_is_refused(wish):
    with pytest.raises(SetupError):
        fair_race(odds().state, **wish)
