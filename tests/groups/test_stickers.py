"""Each sticker marks something that happened, and a near miss earns none."""

import re
from importlib.resources import files

import pytest

from dicenight.groups.stickers import KEEPSAKES, KINDS
from tests.groups.shelf import Shelf


def race(*matches, dice=5, **options):
    """Mia and Dad take turns, with no extra rolls."""
    players = [{"name": name, "dice": dice} for name in ("Mia", "Dad")]
    rules = {"extra_roll": False, "up_to": options.pop("up_to", 6)}
    moves = [f"match {count}" for count in matches]
    return lambda shelf: shelf.table("one-o-five", *players, rules=rules, moves=moves, **options)


def octo(**scores):
    return lambda shelf: shelf.octo(**scores)


def turn(*moves, **options):
    return lambda shelf: shelf.table("octo", "Mia", "Dad", moves=moves, **options)


def against(rival, *moves, **options):
    rules = {"rounds": 1}
    return lambda shelf: shelf.table("octo", "Mia", rival, rules=rules, moves=moves, **options)


COUNTS = {"helps": [{"count": True}]}
BOT, BUST = {"bot": "bold"}, ("roll 11111112", "keep 1111111", "roll 1")
CASES = {
    "full-set": (race(5), race(4)),
    "three-at-once": (race(3), race(2, 3, 2)),
    "patience": (race(*[0] * 20, 1), race(*[0] * 18, 1)),
    "counted-10": (race(5, 0, 5, **COUNTS), race(5, 0, 5)),
    "counted-20": (race(*[5, 0] * 4, **COUNTS), race(*[5, 0] * 3, **COUNTS)),
    "counted-30": (race(*[5, 0] * 5, 5, **COUNTS), race(*[4, 0] * 5, 4, dice=4, **COUNTS)),
    "big-turn": (turn("score 35"), turn("score 34", "score 40")),
    "all-eight": (turn("roll 11111112", "keep 1111111", "roll 2", "keep 2"), turn(*BUST)),
    "steady": (octo(Mia=[1] * 3, Dad=[9] * 3), octo(Mia=[9, 0, 9], Dad=[1] * 3)),
    "bounce-back": (octo(Mia=[0, 25]), octo(Mia=[0, 24, 25])),
    "winner": (octo(Mia=5, Dad=5), octo(Mia=5)),
    "comeback": (octo(Mia=[1, 30], Dad=[16, 1]), octo(Dad=[15, 1], Mia=[1, 30])),
    "comeback in a race": (race(0, 5, 5, 0, 5, up_to=2), race(1, 5, 4, 0, 5, up_to=2)),
    "photo-finish": (octo(Mia=8, Dad=10), octo(Mia=7, Dad=10, Cy=9)),
    "photo-finish in a race": (race(4, 5, up_to=1), race(3, 5, up_to=1)),
    "robot": (against(BOT, "score 9", "bust"), against(BOT, "score 9", "score 9")),
    "real-dice": (
        octo(Mia=1),
        against("Dad", *BUST, *BUST, dice="app"),
    ),
    "big-table": (octo(Mia=1, A=2, B=3, C=4), octo(Mia=1, A=2, B=3)),
}


def test_every_kind_has_a_case():
    assert {case.split()[0] for case in CASES} == KINDS.keys() - set(KEEPSAKES)


@pytest.mark.parametrize("case", CASES)
def test_a_sticker_is_earned_and_just_missed(case):
    earned = []
    for play in CASES[case]:
        play(shelf := Shelf("Mia"))
        earned.append(case.split()[0] in shelf.stickers("Mia"))
    assert earned == [True, False]


def test_everyone_who_finishes_gets_the_next_keepsake_and_undo_takes_it_back():
    shelf = Shelf("Mia")
    games = [shelf.octo(Mia=1, Guest=9) for _ in range(7)]
    seats = [shelf.after(game)["seats"] for game in games]
    firsts = [(own["stickers"][0]["code"], own["stickers"][0]["count"]) for own, _ in seats]
    assert firsts == [*((code, 1) for code in KEEPSAKES), (KEEPSAKES[0], 2)]
    assert not any(guest["stickers"] for _, guest in seats)
    games[-1].undo()
    assert shelf.after(games[-1])["seats"][0]["stickers"] == []


def test_every_sticker_has_a_picture_and_all_its_parts():
    page = files("dicenight") / "page"
    stickers, animals = (
        (page / f"{name}.svg").read_text("utf-8") for name in ("stickers", "animals")
    )
    assert set(re.findall(r'id="sticker-([\w-]+)"', stickers)) == set(KINDS)
    parts = re.findall(r'id="([\w-]+)"', stickers + animals)
    assert set(re.findall(r'href="#([\w-]+)"', stickers)) <= set(parts)
