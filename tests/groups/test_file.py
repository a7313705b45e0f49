"""The album's file: what it carries, how two merge, and what is refused."""

import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dicenight import DiceNightError, dumps, loads
from dicenight.games.errors import cause_of
from dicenight.groups import album_file
from tests.groups.shelf import Shelf
from tests.table.shell import HOST


def a_family():
    shelf = Shelf("Zoë", "爸爸")
    shelf.octo(Zoë=30, 爸爸=12)
    game = shelf.table("one-o-five", "Zoë", "Guest", helps=[{"count": True}], moves=["match 2"])
    game.send(HOST, "edit", seat=0, player={"bot": "bold"})
    shelf.table(
        "octo", "爸爸", {"bot": "bold"}, dice="app", hints=False, rules={"rounds": 1}
    ).finish()
    return shelf


SAVED = a_family().file()
TEXT = SAVED.decode()
PLAIN = json.dumps(json.loads(SAVED), indent="\t", ensure_ascii=False, sort_keys=True)


def opened(data):
    shelf = Shelf()
    shelf.open(data)
    return shelf


def edited(path, value):
    *parents, last = path
    document = place = json.loads(SAVED)
    for key in parents:
        place = place[key]
    place[last] = value
    return json.dumps(document).encode()


def test_it_carries_everything_and_opening_it_twice_adds_nothing():
    shelf = Shelf()
    assert (shelf.open(SAVED), shelf.open(SAVED)) == ((2, 3, 0), (0, 0, 0))
    assert shelf.file() == SAVED
    assert max(map(len, SAVED.splitlines())) < 78


@pytest.mark.parametrize(
    "data",
    [
        TEXT.replace("\n", " \r\n").encode("utf-8-sig"),
        f"\n\n{TEXT}\x1a".replace("\n", "\r").encode(),
        PLAIN.encode(),
        PLAIN.encode("utf-16"),
        TEXT.replace("\\u00eb", "ë").encode("cp1252"),
        TEXT.replace("+00:00", "Z")
        .replace('"cat"', '" Cat"')
        .replace('"games"', '"Games"')
        .encode(),
    ],
    ids=["windows", "dos", "reformatted", "utf-16", "code page", "retyped"],
)
def test_one_that_was_saved_again_reads_like_a_clean_one(data):
    assert opened(data).file() == SAVED


GAME = ("games", 1)


@pytest.mark.parametrize(
    ("data", "code", "words"),
    [
        (b"", "not_an_album", ""),
        (b"\x89PNG\r\n\x1a\n\x81", "not_an_album", ""),
        (b'{"album": ' + b"[" * 100_000, "not_an_album", ""),
        (b"[1]", "not_an_album", ""),
        (dumps(a_family().octo(A=1).table.record).encode(), "record_not_album", ""),
        (SAVED[:-40], "album_damaged", "not valid JSON"),
        (edited(["album"], "1"), "album_damaged", "format cannot be '1'"),
        (edited(["album"], 2), "newer_album", "upgrade"),
        (edited([*GAME, "record", "format"], 99), "newer_album", "upgrade"),
        (edited([*GAME, "record", "moves"], ["match 9"]), "album_damaged", "games[1]: move 1"),
        (edited([*GAME, "played_at"], "Tuesday"), "album_damaged", "not a date"),
        (edited([*GAME, "seats"], []), "album_damaged", "one seat for each player"),
        (edited([*GAME, "seats", 0, "person"], "nobody"), "album_damaged", "not in this album"),
        (edited([*GAME, "seats", 0, "handovers"], [9]), "album_damaged", "handovers"),
        (edited([*GAME, "id"], json.loads(SAVED)["games"][0]["id"]), "album_damaged", "twice"),
        (edited(["people", 1, "name"], "ZOË"), "album_damaged", "people[1]: 'ZOË' is listed twice"),
        (edited(["people"], [{}] * 201), "album_too_full", "200 people"),
    ],
    ids=lambda value: "" if isinstance(value, bytes) else value,
)
def test_a_bad_one_is_refused_with_its_cause(data, code, words):
    with pytest.raises(album_file.AlbumError) as refused:
        opened(data)
    assert (cause_of(refused.value).code, words in str(refused.value)) == (code, True)


def test_an_oversized_one_is_refused_unread_and_a_whole_one_is_not_taken_for_a_record():
    with pytest.raises(DiceNightError, match="at most 64 MiB"):
        opened(SAVED.ljust(album_file.MAX_BYTES + 1))
    for data in (SAVED, PLAIN.encode("utf-16")):
        with pytest.raises(DiceNightError, match="whole album"):
            loads(data)


def places(value, path=()):
    keys = (
        value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    )
    for key in list(keys)[:9]:
        yield (*path, key)
        yield from places(value[key], (*path, key))


@settings(max_examples=250)
@given(
    st.sampled_from(list(places(json.loads(SAVED)))),
    st.sampled_from(
        [None, True, -1, 1.5, 10**20, "", "\ud800", "0001-01-01", [], [[]], {}, {"a": 1}]
    ),
)
def test_any_wrong_value_is_refused_or_gives_an_album_that_can_be_saved(path, value):
    shelf = None
    with suppress(album_file.AlbumError):
        shelf = opened(edited(path, value))
    if shelf:
        assert len(opened(shelf.file()).tables) == len(shelf.tables)


def test_two_albums_merge_by_name_and_stay_merged_after_a_rename():
    one, other = a_family(), Shelf("zoë", "Gran")
    other.octo(zoë=9, Gran=1)
    assert one.open(other.file()) == (1, 1, 0)
    one.change("edit_person", person=one.ids["Zoë"], name="Zoe Jane")
    assert one.open(other.file()) == (0, 0, 0)
    assert other.open(one.file()) == (1, 3, 0)
    assert one.page("Zoë")["wins"] == other.page("zoë")["wins"] == 2


def test_an_older_file_does_not_undo_a_merge_or_a_seat_that_was_given():
    shelf = Shelf("Dad", "Papa", "Mia")
    game = shelf.octo(Papa=9, Mia=1)
    older = shelf.file()
    shelf.change("merge_people", person=shelf.ids["Papa"], into=shelf.ids["Dad"])
    shelf.change("give_seat", game=game.table.id, seat=1, person=None)
    assert (shelf.open(older), shelf.sitters(game)) == ((0, 0, 0), ["Dad", None])


def test_an_older_file_brings_back_someone_who_was_removed_with_their_games():
    shelf = Shelf("Dad", "Mia")
    game = shelf.octo(Dad=9, Mia=1)
    shelf.change("edit_person", person=shelf.ids["Dad"], name="Papa")
    older = shelf.file()
    shelf.change("remove_person", person=shelf.ids["Dad"])
    assert (shelf.open(older), shelf.sitters(game)) == ((1, 0, 0), ["Papa", "Mia"])


def test_someone_new_with_a_name_that_was_given_up_stays_a_different_person():
    one = Shelf("Sam")
    other = opened(one.file())
    other.change("edit_person", person=one.ids["Sam"], name="Big Sam")
    other.add("Sam")
    other.octo(Sam=5)
    one.open(other.file())
    assert [(p["name"], p["games"]) for p in one.home()["people"]] == [("Sam", 0), ("Sam (2)", 1)]


def test_of_two_copies_of_a_game_a_result_stands_and_then_the_one_played_last():
    one = Shelf("Mia", "Dad")
    game = one.table("octo", "Mia", "Dad", rules={"rounds": 1})
    other = opened(one.file())
    [(copy_id, copy)] = other.tables.items()
    copy.play("score 5", "score 6")
    game.play("score 40")
    one.played_at[game.table.id] += 100
    assert (other.open(one.file()), one.open(other.file())) == ((0, 0, 0), (0, 0, 1))
    copy.undo()
    copy.play("score 4")
    other.played_at[copy_id] += 1
    assert (one.open(other.file()), one.page("Mia")["wins"]) == ((0, 0, 1), 1)
