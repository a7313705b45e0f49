import pytest

from dicenight import IllegalMoveError, OneOFive, OneOFiveRules, Racer, SetupError
from dicenight import events as ev
from tests.support import after


def race(players=2, first=0, **rules):
    return OneOFive.start(players, OneOFiveRules(**rules), first)


def standing(state, seat=0):
    return state.racers[seat].number, state.racers[seat].aside


def test_example_two_ones_go_aside_and_three_dice_wait():
    state, told = race().step("roll 2-1-6-1-4")
    assert told == (ev.Rolled(0, (2, 1, 6, 1, 4)), ev.SetAside(0, 1, 2))
    assert (standing(state), state.to_move) == ((1, 2), 1)
    assert state.apply("match 0").dice_to_roll == 3


def test_example_the_last_two_earns_the_extra_roll():
    state, told = after(race(), "roll 11111", "roll 22226", "match 0").step("roll 2")
    assert told[1:] == (ev.SetAside(0, 2, 1), ev.Completed(0, 2, 5, 10), ev.ExtraRoll(0, 3))
    state = state.apply("roll 3-6-3-1-5")
    assert (standing(state), state.to_move) == ((3, 2), 1)


def test_example_five_threes_are_15_pips_and_five_fours_20():
    state = after(race(), "match 5", "match 5")
    assert ev.Completed(0, 3, 5, 15) in state.step("match 5")[1]
    assert ev.Completed(0, 4, 5, 20) in state.apply("match 5").step("match 5")[1]


def test_a_blank_loses_nothing():
    state, told = after(race(), "match 2", "match 0").step("roll 234")
    assert (standing(state), told[-1]) == ((1, 2), ev.Blank(0, 1, again=False))


def test_extra_rolls_chain_to_a_win_at_once():
    state, told = after(race(), *["match 5"] * 5).step("match 5")
    assert told[-1] == ev.Won((0,))
    assert (state.over, state.places, standing(state)) == (True, (1, None), (6, 5))


def test_without_the_extra_roll_a_completed_number_ends_the_turn():
    state = race(extra_roll=False).apply("match 5")
    assert (standing(state), state.to_move) == ((2, 0), 1)


def test_only_the_tied_open_again_all_with_five_dice_and_ones_do_not_count():
    state = OneOFive.start([Racer(dice=3), Racer(), Racer(dice=8)])
    state, told = after(state, "roll 11166", "roll 11111").step("roll 33333")
    assert (told[-1], state.to_move) == (ev.OpeningTied((0, 2)), 0)
    state, told = state.apply("roll 11112").step("roll 11113")
    assert (told[-1], state.to_move, state.dice_to_roll) == (ev.Started(2), 2, 8)
    assert all(racer.aside == 0 for racer in state.racers)


def test_a_lone_player_needs_no_opening():
    assert standing(race(1, first=None).apply("roll 11234")) == (1, 2)


def test_keep_rolling_goes_on_until_a_die_is_set_aside():
    state = after(race([Racer(keep_rolling=True), Racer()]), "match 0", "match 0")
    assert state.to_move == 0
    assert state.apply("match 1").to_move == 1


def test_a_blank_extra_roll_ends_the_turn_even_with_keep_rolling():
    state, told = race([Racer(keep_rolling=True), Racer()]).apply("match 5").step("match 0")
    assert (state.to_move, told) == (1, (ev.Blank(0, 2, again=False),))


def test_playing_on_skips_those_who_have_finished_until_all_have():
    state = after(race(3, up_to=1, play_on=True), "match 0", "match 5", "match 0", "match 0")
    assert (state.places, state.to_move) == ((None, 1, None), 2)
    state, told = state.step("match 5")
    assert (told[-1], state.over, state.places) == (ev.Finished(2, 2), False, (None, 1, 2))
    assert after(state, "match 0", "match 5").places == (3, 1, 2)


def test_play_on_reopens_a_won_game_with_the_next_seat():
    state = after(race(3, up_to=1), "match 0", "match 5", "set play_on")
    assert (state.over, state.to_move, state.places) == (False, 2, (None, 1, None))


def test_changes_take_effect_without_passing_the_turn():
    state = after(race(), "set keep_rolling 0 on", "match 0", "match 5", "match 1", "set up_to 2")
    assert state.to_move == 1
    assert after(state, "match 0", "match 4").places == (1, None)


@pytest.mark.parametrize(
    ("before", "move", "cause"),
    [
        ([], "roll 1234", "takes 5 dice, not 4"),
        ([], "roll", "needs the faces"),
        ([], "match 6", "6 cannot match in a roll of 5 dice"),
        ([], "keep 1", "not a move in One-O-Five"),
        ([], "set keep_rolling 2 on", "no seat 2"),
        ([], "set up_to 7", "from 1 to 6"),
        (["match 5"], "set up_to 4", "between turns"),
        (["set keep_rolling 0 on", "match 0"], "set keep_rolling 0 off", "between turns"),
        (["match 5", "match 0"], "set up_to 1", "the leader is on twos"),
        (["set up_to 1", "match 5"], "match 1", "the game is over"),
        (["set up_to 1", "match 5"], "set up_to 2", "the game is over"),
        (["set up_to 1", "match 5", "set play_on"], "set up_to 2", "once someone has finished"),
        (["set up_to 1", "match 5", "set play_on", "match 5"], "set play_on", "everyone has"),
    ],
)
def test_an_illegal_move_says_why(before, move, cause):
    with pytest.raises(IllegalMoveError, match=cause):
        after(race(), *before).apply(move)


def test_the_opening_needs_faces():
    with pytest.raises(IllegalMoveError, match="the opening comes first"):
        race(first=None).apply("match 2")


@pytest.mark.parametrize(
    "make",
    [
        lambda: race(0),
        lambda: race(33),
        lambda: race(first=2),
        lambda: race(up_to=0),
        lambda: race(up_to=True),
        lambda: race(play_on=1),
        lambda: Racer(dice=9),
    ],
)
def test_a_bad_setup_is_refused(make):
    with pytest.raises(SetupError):
        make()
