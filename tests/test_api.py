import ast
import subprocess
import sys
from operator import attrgetter
from pathlib import Path

import numpy as np
import pytest

import dicenight
from dicenight import moves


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
        ("loads", [{"format": 1}]),
        ("load", [None]),
        ("save", [TABLE.record, 3]),
        ("parse_move", [["roll"]]),
        ("Table.new", [dicenight.Octo, ["a"]]),
        ("Table.new", ["octo", 2]),
        ("Record", [dicenight.OctoRules(), 2]),
        ("Dice", [1, "2"]),
        ("moves.Roll", [21614]),
    ],
)
def test_the_wrong_kind_of_argument_is_named(name, arguments):
    with pytest.raises(TypeError, match=r"must be [\w ]+, not \w+"):
        attrgetter(name)(dicenight)(*arguments)


CHOICE = dicenight.Octo.start(2, dicenight.OctoRules(rounds=1), 0).apply("roll 12234555")
SHORT_RACE = dicenight.OneOFive.start(2, dicenight.OneOFiveRules(up_to=1), first=0)
SLIPS = (None, True, 1.5, "zz", b"zz", [], ["a"], {"format": 1}, dicenight.Octo, object())


def record_with(**fields):
    record = dicenight.Record(dicenight.OctoRules(), (dicenight.Player(),), **fields)
    return dicenight.loads(dicenight.dumps(record))


@pytest.mark.parametrize(
    "call",
    [
        lambda x: dicenight.Dice(1).roll(x),
        lambda x: dicenight.Dice(1).resolve(x, "roll"),
        lambda x: CHOICE.apply(x),
        lambda x: SHORT_RACE.step(x),
        lambda x: SHORT_RACE.step(moves.SetKeepRolling(x, x)),
        lambda x: dicenight.Octo.start(x),
        lambda x: dicenight.OneOFive.start(x),
        lambda x: dicenight.Player(bot=x),
        lambda x: dicenight.Proof(x),
        lambda x: record_with(proof=x),
        lambda x: record_with(moves=x),
        lambda x: TABLE.record.with_moves(x),
        lambda x: dicenight.Table.new("octo", [x], rounds=x),
        lambda x: dicenight.RaceOdds(SHORT_RACE).minutes(x),
        lambda x: dicenight.RaceOdds(SHORT_RACE).turns_left_chances(x),
        lambda x: dicenight.fair_race(SHORT_RACE, favour=0, chance=x),
        lambda x: dicenight.fair_race(SHORT_RACE, minutes=x, seconds_per_roll=x),
        lambda x: dicenight.turn_odds(CHOICE, x).reach(x),
        lambda x: dicenight.turn_odds(CHOICE).reach(x),
        lambda x: dicenight.turn_odds(CHOICE).scores.quantile(x),
        lambda x: dicenight.hint(CHOICE).cost(x),
        lambda x: dicenight.simulate(TABLE.record, 1, seed=x),
    ],
)
def test_a_slip_in_any_argument_raises_a_documented_error(call):
    errors = []
    for slip in SLIPS:
        try:
            call(slip)
        except (dicenight.DiceNightError, TypeError) as error:
            errors.append(error)
    assert len(errors) >= len(SLIPS) - 3
    assert all(" must be " in str(error) for error in errors if isinstance(error, TypeError))


def test_playing_no_move_is_illegal_as_when_no_computer_is_to_move():
    with pytest.raises(dicenight.IllegalMoveError, match="'None' is not a move in Octo"):
        TABLE.play(TABLE.bot_move())


def test_numpy_numbers_lists_and_bytearrays_will_do():
    table = dicenight.Table(
        dicenight.Record(dicenight.OctoRules(), [dicenight.Player()] * 2, dice="real", first=0)
    )
    table.play(moves.Roll(np.full(8, 5)), moves.Keep(np.int64(5), np.int8(2)), moves.Roll([5] * 6))
    table.play(moves.Score(np.int64(27)))
    loaded = dicenight.loads(bytearray(dicenight.dumps(table.record), "utf-8"))
    assert loaded.replay().totals == (0, 27)
    assert dicenight.Dice(1).roll(np.int64(3)) == dicenight.Dice(1).roll(3)
    assert dicenight.turn_odds(CHOICE).reach(np.int64(5)) == pytest.approx(1)


def test_a_notebooks_chart_never_rounds_a_chance_to_a_certainty():
    chart = dicenight.Distribution([0.0003, 0.00001, 0.99969])._repr_html_()
    assert "1: under 0.01%" in chart
    assert "over 99.99%" in dicenight.Distribution([0.00001, 0.99999])._repr_html_()


def test_dice_resolve_the_notation_too():
    assert dicenight.Dice(1).resolve(OCTO, " Roll") == dicenight.Dice(1).roll(1)
