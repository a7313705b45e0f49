import pytest

from dicenight import IllegalMoveError, Octo, OctoRules, SetupError
from dicenight import events as ev
from tests.support import after

TO_27 = ["roll 12234555", "keep 555", "roll 13466", "keep 66"]


def octo(players=2, first=0, **rules):
    return Octo.start(players, OctoRules(**rules), first)


def test_example_roll_has_exactly_eight_choices():
    choices = octo().apply("roll 1-2-2-3-4-5-5-5").legal()
    assert [str(keep)[5:] for keep in choices] == ["1", "2", "22", "3", "4", "5", "55", "555"]


def test_stopping_scores_the_pips():
    state, told = after(octo(), *TO_27).step("stop")
    assert (state.totals, state.to_move, told) == ((27, 0), 1, (ev.Scored(0, 27, 27),))


def test_a_bust_loses_only_this_turn():
    state, told = after(octo(), "score 10", "bust", *TO_27).step("roll 656")
    assert (state.scores, told[-1]) == (((10, 0), (0,)), ev.Busted(0, 27))


def test_a_face_closes_even_if_some_of_its_dice_were_left():
    state = after(octo(), "roll 12234555", "keep 5", "roll 5555551")
    assert list(map(str, state.legal())) == ["keep 1"]


def test_the_turn_scores_by_itself_with_no_dice_left():
    state, told = after(octo(), *TO_27, "roll 111").step("keep 111")
    assert (state.to_move, told[-1]) == (1, ev.Scored(0, 30, 30, forced=True))


def test_the_turn_scores_by_itself_with_all_faces_closed():
    state = octo()
    for face in "123456":
        state = after(state, f"roll {face * state.dice_to_roll}", f"keep {face}")
    assert (state.totals, state.to_move) == ((21, 0), 1)


def test_equal_totals_share_a_place():
    state, told = after(octo(3, rounds=1), "score 20", "score 5").step("score 20")
    assert (state.places, told[-1]) == ((1, 3, 1), ev.Won((0, 2)))


@pytest.mark.parametrize(
    ("rotate", "order"), [(False, [1, 2, 0] * 3), (True, [1, 2, 0, 2, 0, 1, 0, 1, 2])]
)
def test_there_are_as_many_rounds_as_players(rotate, order):
    state, movers = octo(3, first=1, rotate_start=rotate), []
    while not state.over:
        assert state.places == (None,) * 3
        movers.append(state.to_move)
        state = state.apply("bust")
    assert movers == order


@pytest.mark.parametrize(
    ("rolls", "starter", "scorekeeper"),
    [("352", 1, 2), ("2622", 1, 0), ("636" + "15", 2, 1), ("444" + "661" + "21", 0, 1)],
)
def test_the_opening_picks_the_starter_and_the_scorekeeper(rolls, starter, scorekeeper):
    state = after(octo(4 if len(rolls) == 4 else 3, None), *(f"roll {die}" for die in rolls[:-1]))
    assert state.scorekeeper is None
    state, told = state.step(f"roll {rolls[-1]}")
    assert told[-1] == ev.Started(starter, scorekeeper)
    assert (state.to_move, state.scorekeeper, state.dice_to_roll) == (starter, scorekeeper, 8)


def test_a_lone_player_has_one_round_and_no_opening():
    assert octo(1, None).apply("bust").places == (1,)


@pytest.mark.parametrize(
    ("played", "move", "cause"),
    [
        (0, "stop", "a turn starts with a roll"),
        (0, "keep 5", "a turn starts with a roll"),
        (0, "roll 123", "takes 8 dice, not 3"),
        (0, "score 49", "1 to 48"),
        (0, "score 0", "or is a 'bust'"),
        (0, "set play_on", "not a move in Octo"),
        (1, "keep 6", "this roll has no 6s"),
        (1, "keep 222", "this roll has only two 2s"),
        (1, "stop", "set some dice aside first"),
        (1, "roll 12234555", "set some dice aside first"),
        (2, "keep 2", "one face a roll"),
        (2, "score 15", "stands for a whole turn"),
        (3, "keep 5", "fives are already set aside this turn"),
    ],
)
def test_an_illegal_move_says_why(played, move, cause):
    with pytest.raises(IllegalMoveError, match=cause):
        after(octo(), *TO_27[:played]).apply(move)


@pytest.mark.parametrize("rounds", [0, 33, 2.5, "2"])
def test_rounds_are_one_to_32(rounds):
    with pytest.raises(SetupError, match="from 1 to 32"):
        OctoRules(rounds=rounds)
