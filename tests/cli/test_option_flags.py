"""Flags follow from a game's declared options, with no change to the commands."""

import json
from dataclasses import dataclass
from types import SimpleNamespace

import click
import pytest
from click.testing import CliRunner

from dicenight import SetupError
from dicenight.cli import option_flags as flags
from dicenight.games import GAMES
from dicenight.games.options import option, options_of
from dicenight.messages import message

LABEL = message("option_rounds", "Rounds")


@dataclass
class Rules:
    sudden_death: bool = option(False, LABEL, "a tie plays on")
    free_roll: bool = option(True, LABEL, "whether the first roll is free")
    goal: int | None = option(None, LABEL, "the score that wins", between=(10, 99))


@dataclass
class Seat:
    lives: int = option(3, LABEL, "how many lives NAME has", between=(1, 9))
    peeks: bool = option(True, LABEL, "NAME may not peek")


NEW = SimpleNamespace(
    name="new", title="New", options=options_of(Rules), handicaps=options_of(Seat)
)


@pytest.fixture
def command(monkeypatch):
    monkeypatch.setitem(GAMES, NEW.name, NEW)

    @click.command()
    @flags.option_flags([NEW])
    def play(**values):
        print(json.dumps(flags.given_flags(values)))

    return lambda *arguments: CliRunner().invoke(play, arguments).output


def test_the_arguments_written_for_a_new_games_options_are_read_back(command):
    rules = Rules(sudden_death=True, free_roll=False, goal=50)
    arguments = [
        *flags.rule_arguments(NEW.options, SimpleNamespace(rules=rules)),
        *flags.handicap_arguments(NEW.handicaps, Seat(lives=5, peeks=False), "Mia"),
    ]
    assert (
        " ".join(arguments)
        == "--sudden-death --no-free-roll --goal 50 --lives Mia=5 --no-peeks Mia"
    )
    given = json.loads(command(*arguments))
    read = [flags.read_handicap(h, *given.pop(h.name)) for h in NEW.handicaps]
    assert (given, read) == (vars(rules), [("Mia", 5), ("Mia", False)])
    assert json.loads(command()) == {}


def test_a_new_flag_is_explained_and_checked(command):
    assert "--goal N New: the score that wins. [10 to 99]" in " ".join(command("--help").split())
    with pytest.raises(SetupError, match="--no-free-roll is an option of new, not of octo"):
        flags.check_flag("free_roll", False, "octo")
    with pytest.raises(SetupError, match="from 10 to 99, not 5"):
        flags.check_flag("goal", 5, None)
