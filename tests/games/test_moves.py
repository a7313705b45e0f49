import pytest
from hypothesis import given
from hypothesis import strategies as st

from dicenight import InvalidMoveError, moves, parse_move


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("roll", "roll"),
        ("  ROLL  2 1,6-1 , 4 ", "roll 21614"),
        ("roll\t2–1\u00a06", "roll 216"),
        ("Keep 5-5-5", "keep 555"),
        ("keep55", "keep 55"),
        ("STOP\r", "stop"),
        ("Match  0", "match 0"),
        ("score 27", "score 27"),
        (" Bust", "bust"),
        ("SET  Keep_Rolling 1  ON", "set keep_rolling 1 on"),
        ("set keep-rolling 10 off", "set keep_rolling 10 off"),
        ("set up to 4", "set up_to 4"),
        ("set play_on", "set play_on"),
    ],
)
def test_moves_read_however_they_are_typed(typed, clean):
    assert str(parse_move(typed)) == clean


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("", "is not a move"),
        ("jump", "use roll, keep"),
        ("rolling", "is not a move"),
        ("roll 127", "a die shows 1 to 6, not '7'"),
        ("roll ,", "like 'roll 21614'"),
        ("keep", "like 'keep 55'"),
        ("keep 56", "one face only"),
        ("stop 3", "like 'stop'"),
        ("score -3", "like 'score 27'"),
        ("score 2 7", "like 'score 27'"),
        ("match ²", "like 'match 2'"),
        ("set keep_rolling -1 on", "'set keep_rolling 1 on'"),
        ("set rounds 3", "'set up_to 4'"),
        ("score " + "9" * 5000, "at most 200 characters"),
    ],
)
def test_what_is_no_move_says_why(typed, cause):
    with pytest.raises(InvalidMoveError, match=cause):
        parse_move(typed)


@given(st.sampled_from(["", "roll ", "keep ", "set ", "score "]), st.text())
def test_any_text_is_a_move_or_a_printable_error(verb, text):
    try:
        told = str(parse_move(verb + text))
    except InvalidMoveError as error:
        told = str(error)
    assert told.isprintable()


@pytest.mark.parametrize("number", [1.5, 2.0, True, "2", None])
@pytest.mark.parametrize(
    "make",
    [
        moves.Match,
        moves.Score,
        moves.SetUpTo,
        lambda n: moves.Roll((1, n)),
        lambda n: moves.Keep(n, 1),
        lambda n: moves.Keep(1, n),
        lambda n: moves.SetKeepRolling(n, True),
    ],
)
def test_a_move_takes_only_whole_numbers(make, number):
    with pytest.raises(InvalidMoveError, match=f"whole numbers, not {number!r}"):
        make(number)
