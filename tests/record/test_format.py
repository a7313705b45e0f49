import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dicenight import (
    OctoRules,
    OneOFiveRules,
    Player,
    Record,
    RecordError,
    dumps,
    loads,
    moves,
    save,
)
from dicenight.record.model import MAX_MOVES
from dicenight.record.names import told_apart
from dicenight.record.text import MAX_BYTES
from tests.support import playout

CLEAN = {
    "format": 1,
    "game": "octo",
    "rules": {"rounds": 2},
    "players": [{"name": "Zoë"}, {"name": "Blue", "bot": "master"}],
    "first": 0,
    "moves": ["roll 12234555", "keep 555", "roll 13466", "keep 66", "stop"],
}
TEXT = json.dumps(CLEAN, indent=1, ensure_ascii=False)


def test_the_documented_record_reads_and_is_written_the_same():
    record = loads(TEXT)
    assert record.replay().totals == (27, 0)
    assert json.loads(dumps(record)) == CLEAN


def test_all_but_format_game_and_players_may_be_left_out():
    record = loads('{"format": 1, "game": "one-o-five", "players": [{}, {}], "first": null}')
    assert record == Record(OneOFiveRules(), (Player(), Player()))
    assert record.names == ("Player 1", "Player 2")


@pytest.mark.parametrize(
    "encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_any_encoding_and_line_ending_reads_like_a_clean_file(encoding, newline):
    assert loads(f" {TEXT}\n\n".replace("\n", newline).encode(encoding)) == loads(TEXT)


def test_any_letter_case_and_stray_spaces_read_like_a_clean_file():
    messy = {
        " Format": 1.0,
        "GAME": " Octo ",
        "Rules": {"ROUNDS ": 2, "Rotate Start": False},
        "Players": [{"Name": " Zoë "}, {"NAME": "Blue", "Bot": " MASTER"}],
        "First": 0,
        "Moves": [" ROLL 1 2 2 3 4 5 5 5", "Keep 5,5,5", "roll 1-3-4-6-6", "keep  66 ", "STOP"],
    }
    assert loads(json.dumps(messy)) == loads(TEXT)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": 2, "novelty": 1}, "upgrade Dice Night"),
        ({"format": None}, 'lacks "format": 1'),
        ({"format": True}, "format must be the number 1"),
        ({"game": "yahtzee"}, "one-o-five or octo, not 'yahtzee'"),
        ({"game": None}, '"game" is missing'),
        ({"colour": "red"}, "unknown key 'colour'"),
        ({"rules": {"ronds": 2}}, "rules: unknown key 'ronds'"),
        ({"rules": {"up_to": 2}}, "rules: unknown key 'up_to'"),
        ({"rules": {"rotate_start": "no"}}, "rules: rotate_start must be true or false"),
        ({"rules": []}, "rules: expected an object"),
        ({"players": []}, "1 to 32 players, not 0"),
        ({"players": [{}] * 33}, "1 to 32 players, not 33"),
        ({"players": [{}, {"dice": 3}]}, r"players\[1\]: unknown key 'dice'"),
        ({"players": [{"bot": "genius"}]}, "bot must be beginner, careful, bold or master"),
        ({"players": [{"name": "x" * 101}]}, "at most 100 characters"),
        ({"players": [{"name": "\ud800"}]}, "not valid Unicode"),
        ({"players": [{"name": 7}]}, "name must be text"),
        ({"first": 2}, "from 0 to 1, not 2"),
        ({"dice": "loaded"}, "dice must be app or real"),
        ({"dice": "real", "seed": 1}, "a seed is for the app's dice"),
        ({"seed": 10**40}, "at most 30 digits"),
        ({"moves": "stop"}, "moves must be a list"),
        ({"moves": ["bust", 7]}, "move 2: a move is text"),
        ({"moves": ["bust", "stop", "nonsense"]}, "move 2: a turn starts with a roll"),
        ({"moves": ["roll"]}, "move 1: this roll needs the faces"),
        ({"moves": ["bust"] * 5}, "move 5: the game is over"),
        ({"moves": ["score 9"], "dice": "app"}, "move 1: 'score 9' is for real dice"),
        ({"moves": ["bust"] * (MAX_MOVES + 1)}, "at most 100,000 moves"),
    ],
)
def test_a_bad_record_names_the_cause_and_the_place(change, cause):
    with pytest.raises(RecordError, match=cause):
        loads(json.dumps(CLEAN | change))


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b" \n", "empty"),
        (b"[1]", "a record is a JSON object"),
        (b'{"format": 1,\n "game": }', "line 2, column 10"),
        (b'{"format": 1, "Format": 1}', "'format' is given twice"),
        (b"\x89PNG\x81\x8d", "not text"),
        (b"[" * 100_000, "nested at most 8"),
        (b"[" + b"{}," * 100_000, "at most 1,000 lists and objects"),
        (b" " * (MAX_BYTES + 1), "at most 8 MiB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_is_no_record_is_refused(data, cause):
    with pytest.raises(RecordError, match=cause):
        loads(data)


def test_brackets_in_a_name_are_not_nesting():
    record = Record(OctoRules(), (Player('\\"' + "[{" * 40),))
    assert loads(dumps(record)) == record


json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=4),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from(["name", "bot", "rounds"]), inner)
    ),
    max_leaves=5,
)


@pytest.mark.parametrize("key", [*CLEAN, "dice", "seed"])
@given(value=json_values)
def test_any_value_reads_back_or_is_a_record_error(key, value):
    try:
        record = loads(json.dumps(CLEAN | {key: value}))
    except RecordError:
        return
    assert loads(dumps(record)) == record


@pytest.mark.parametrize("rules", [OctoRules(), OneOFiveRules(play_on=True)])
def test_a_32_player_game_fits_even_in_utf_16(rules):
    setup = Record(rules, tuple(Player("名" * 100) for _ in range(32)))
    record = setup.with_moves([move for _, move in playout(setup.start(), 1)])
    assert loads(dumps(record).encode("utf-16")).replay().over


def test_equal_names_are_told_apart():
    assert told_apart(["Sam", "Jo", "sam"]) == ("Sam (1)", "Jo", "sam (3)")
    assert len(set(told_apart(["Sam", "Sam", "Sam (1)"]))) == 3


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (f"```json\n{TEXT}\n```", "no comment or ``` fence"),
        (f"// Sunday\n{TEXT}", "no comment"),
        ('{"format": 1,\n}', "comma after the last item"),
        ('{"moves": ["stop", ]}', "comma after the last item"),
        (b"SQLite format 3\x00\x10\x81", "a database of served tables"),
    ],
    ids=range(5),
)
def test_a_file_that_is_nearly_a_record_is_told_what_it_is(data, cause):
    with pytest.raises(RecordError, match=cause):
        loads(data)


def test_a_record_that_could_not_be_loaded_is_not_saved(tmp_path):
    with pytest.raises(RecordError, match="move 1"):
        save(Record(OctoRules(), (Player(),), moves=(moves.Stop(),)), tmp_path / "game.json")
    assert list(tmp_path.iterdir()) == []
