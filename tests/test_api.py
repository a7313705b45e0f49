import ast
import subprocess
import sys
from operator import attrgetter
from pathlib import Path

import pytest

import dicenight


def test_type_checkers_see_exactly_the_names_that_load():
    tree = ast.parse(Path(dicenight.__file__).read_text("utf-8"))
    typed = {
        node.asname
        for node in ast.walk(tree)
        if isinstance(node, ast.alias) and node.asname == node.name
    }
    assert typed == {name for name in dicenight.__all__ if getattr(dicenight, name)}


def test_playing_loads_no_other_package():
    script = (
        "import sys; before = set(sys.modules); from dicenight import Table, load;"
        "Table.new('octo', ['A']).play('roll'); print(*set(sys.modules) - before)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert {name.split(".")[0] for name in loaded} - sys.stdlib_module_names == {"dicenight"}


TABLE, OCTO, RACE = (
    dicenight.Table.new("octo", ["A"]),
    dicenight.Octo.start(),
    dicenight.OneOFive.start(),
)


@pytest.mark.parametrize(
    ("name", "arguments"),
    [
        *((name, [TABLE]) for name in ("dumps", "review", "simulate", "hint", "Table")),
        *((name, [RACE]) for name in ("octo_odds", "turn_odds")),
        *((name, [OCTO]) for name in ("RaceOdds", "fair_race")),
        ("save", [TABLE, "unwritten.json"]),
        ("Record", ["octo", (dicenight.Player(),)]),
        ("Record", [dicenight.OctoRules(), ("Ann",)]),
        ("Octo.start", [2, dicenight.OneOFiveRules()]),
        ("OneOFive.start", [2, dicenight.OctoRules()]),
        ("OneOFive.start", [["Ann"]]),
    ],
)
def test_the_wrong_kind_of_argument_is_named(name, arguments):
    with pytest.raises(TypeError, match=r"must be \w+( or \w+)?, not \w+"):
        attrgetter(name)(dicenight)(*arguments)


def test_dice_resolve_the_notation_too():
    assert dicenight.Dice(1).resolve(OCTO, " Roll") == dicenight.Dice(1).roll(1)
