from functools import cache
from statistics import mean

import pytest

from dicenight import Dice, Octo, OctoRules, Player, Record, simulate
from dicenight.bots import choose
from dicenight.record.model import BOTS
from tests.support import after


@cache
def turns(bot):
    state, dice, scores = Octo.start(1), Dice(1), []
    while len(scores) < 1500:
        state = state.apply(dice.resolve(state, choose(bot, state)))
        if state.over:
            scores.append(state.totals[0])
            state = Octo.start(1)
    return scores


def share(bot, test):
    return mean(map(test, turns(bot)))


def test_each_bot_has_a_character():
    assert mean(turns("beginner")) < 20
    assert share("careful", lambda score: score == 0) < 0.03
    assert share("bold", lambda score: score == 0) > 0.2
    assert share("bold", lambda score: score >= 30) > 2 * share(
        "careful", lambda score: score >= 30
    )
    assert mean(turns("master")) == pytest.approx(25.13, abs=0.6)


@pytest.mark.parametrize(
    ("better", "worse", "at_least"),
    [("careful", "beginner", 0.8), ("master", "careful", 0.53), ("master", "bold", 0.53)],
)
def test_the_bots_rank_as_named(better, worse, at_least):
    record = Record(OctoRules(), (Player(bot=better), Player(bot=worse)))
    assert simulate(record, 1000).win[0] > at_least


@pytest.mark.parametrize("bot", BOTS)
def test_only_the_beginner_stops_on_a_certain_loss_or_risks_a_certain_win(bot):
    def last_turn(to_beat, *moves):
        return after(Octo.start(2, OctoRules(rounds=1), first=0), f"score {to_beat}", *moves)

    behind = last_turn(29, "roll 66655511", "keep 666", "roll 55112", "keep 55")
    ahead = last_turn(5, "roll 61234512", "keep 6")
    assert (behind.lead, ahead.lead) == (-1, 1)
    choices = [str(choose(bot, position)) for position in (behind, ahead)]
    assert choices == (["stop", "roll"] if bot == "beginner" else ["roll", "stop"])
