import pytest

from dicenight import OctoRules, OneOFiveRules, Player, Record, Table, hint, review
from tests.support import playout


def record(rules, players, *moves, first=0):
    return Record(rules, (Player(),) * players, first=first).with_moves(moves)


@pytest.mark.parametrize(
    ("rules", "players", "exact"),
    [(OctoRules(), 2, True), (OctoRules(rounds=2), 4, False), (OneOFiveRules(up_to=2), 3, True)],
)
@pytest.mark.parametrize("seed", range(3))
def test_the_parts_sum_to_the_result(rules, players, exact, seed):
    setup = record(rules, players, first=None)
    result = review(setup.with_moves([move for _, move in playout(setup.start(), seed)]))
    assert result.exact == exact
    for seat, a in enumerate(result.players):
        assert a.luck + a.skill + a.gifts + a.unjudged == pytest.approx(a.result - a.start)
        assert a.start == pytest.approx(1 / players)
        assert a.skill == pytest.approx(-sum(d.cost for d in result.decisions if d.seat == seat))
        assert a.skill <= 0
    assert sum(a.luck for a in result.players) == pytest.approx(0, abs=1e-6)


def test_perfect_play_is_all_luck():
    table = Table.new("octo", [Player(bot="master")] * 2, seed=1)
    while move := table.bot_move():
        table.play(move)
    result = review(table.record)
    assert all(d.cost == 0 and d.played == d.best for d in result.decisions)
    assert [(a.skill, a.gifts, a.unjudged) for a in result.players] == [(0, 0, 0)] * 2


def test_a_needless_roll_is_a_mistake_and_a_gift_before_it_is_luck():
    moves = ["score 10", "roll 66666611", "keep 666666", "roll 66"]
    game = record(OctoRules(rounds=1), 2, *moves)
    result = review(game)
    roll = result.decisions[-1]
    assert (roll.index, roll.seat, str(roll.played), str(roll.best)) == (3, 1, "roll", "stop")
    assert roll.cost == pytest.approx(1 / 36)
    assert roll.cost == pytest.approx(hint(game.with_moves(moves[:3]).replay()).cost(roll.played))
    winner = result.players[0]
    assert (winner.gifts, winner.result) == (pytest.approx(1 / 36), 1)
    assert winner.unjudged == pytest.approx(result.history[1][0] - winner.start)


def test_in_one_o_five_matches_are_luck_and_changes_are_unjudged():
    result = review(record(OneOFiveRules(), 2, "match 4", "set keep_rolling 1 on"))
    first = result.players[0]
    assert (first.luck > 0, first.unjudged < -0.5, first.skill, result.decisions) == (
        True,
        True,
        0,
        (),
    )
