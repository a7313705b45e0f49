from statistics import mean
from xml.etree import ElementTree

import pytest

from dicenight import Dice, Octo, OneOFive, OneOFiveRules, Player, RaceOdds, Record, hint
from dicenight.analysis.face_counts import face_counts
from dicenight.analysis.lab import run_exhibit
from dicenight.analysis.strategy_card import make_card
from dicenight.analysis.trainer import GRADES, find_puzzle
from dicenight.bots import best_keep
from dicenight.odds.octo import cost_of


@pytest.mark.parametrize(
    ("name", "settings", "answer"),
    [
        ("miss", {}, 3125 / 7776),
        ("last-die", {}, 13.0236615),
        ("sixes", {"dice": 2}, 0),
        ("length", {"players": 4}, 57.3575907),
        ("first", {"dice": 3}, 0.7568028),
        ("bust", {"left": 3, "closed": 4}, 8 / 27),
    ],
)
def test_each_experiment_converges_on_its_exact_answer(name, settings, answer):
    result = run_exhibit(name, settings, 30_000, seed=1)
    assert result["answer"] == pytest.approx(answer, abs=1e-7)
    within = 0.012 if result["unit"] == "chance" else 0.2
    assert result["measured"] == pytest.approx(result["exact"], abs=within)
    assert result["course"][-1] == (
        30_000,
        pytest.approx(answer, abs=0.012 if 0 < answer < 1 else 0.25),
    )


def test_more_trials_add_to_the_earlier_ones():
    before, after = (run_exhibit("miss", {}, trials, seed=1) for trials in (2500, 2501))
    added = [
        round(b * 2501 - a * 2500)
        for a, b in zip(before["measured"], after["measured"], strict=True)
    ]
    assert added == [int(n == after["last_throw"].count(1)) for n in range(6)]


def test_playing_by_the_card_scores_what_it_says():
    card, dice, scores = make_card(), Dice(1), []
    limits = {(cell.left, cell.closed): cell.stop_from or 99 for cell in card.cells}
    for _ in range(10_000):
        state = Octo.start(1)
        while not state.over:
            if state.rolled:
                state = state.apply(best_keep(state.rolled, state.aside, card.worth_of_a_die))
            else:
                stop = state.points >= limits.get((state.dice_to_roll, len(state.closed)), 99)
                state = state.apply("stop" if stop else dice.roll(state.dice_to_roll))
        scores.append(state.totals[0])
    assert mean(scores) == pytest.approx(card.mean, abs=0.25)
    assert card.mean + card.cost == pytest.approx(25.1289852)
    assert 0 < card.cost < 0.3


@pytest.mark.parametrize("grade", GRADES)
def test_a_puzzles_obvious_choice_costs_what_its_grade_says(grade):
    puzzles = [find_puzzle(grade, seed) for seed in range(6)]
    assert (len(set(puzzles)), puzzles[0]) == (6, find_puzzle(grade, 0))
    assert {str(obvious)[:4] for _, obvious in puzzles} == {"keep", "roll", "stop"}
    for state, obvious in puzzles:
        assert GRADES[grade][0] <= hint(state).cost(obvious) < GRADES[grade][1]
        assert cost_of(state, obvious) == pytest.approx(hint(state).cost(obvious), abs=1e-8)


def test_face_counts_come_with_their_normal_range():
    record = Record(OneOFiveRules(), (Player(),) * 2, first=0).with_moves(
        ["roll 23466", "match 0"] * 12
    )
    thrown, told = face_counts(record)
    assert (thrown.counts, thrown.low, thrown.high) == ((0, 12, 12, 12, 0, 24), 5, 16)
    assert (thrown.unusual, told.counts, told.unusual) == ((1, 5, 6), (0,) * 6, ())


def test_positions_and_distributions_draw_themselves():
    def drawn(thing, shape):
        html = thing._repr_html_().replace("&#9654;", "")
        return len(ElementTree.fromstring(f"<div>{html}</div>").findall(f".//{shape}"))

    assert drawn(Octo.start(first=0).apply("roll 12234555"), "circle") == 27
    assert drawn(OneOFive.start(first=0).apply("roll 11234"), "rect") == 10
    turns = RaceOdds(OneOFive.start(1)).turns_left_chances(0)
    assert (
        drawn(turns, "rect") > 100,
        turns.quantile(0.5),
        "Mean 73.14" in turns._repr_html_(),
    ) == (True, 72, True)
