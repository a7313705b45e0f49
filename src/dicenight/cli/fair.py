"""`dicenight fair`: a One-O-Five set-up to suit a family."""

from dataclasses import replace
from fractions import Fraction

import click

from dicenight.cli.common import (
    ascii_option,
    command_line,
    count_option,
    json_option,
    names_option,
    pace_option,
    print_json,
)
from dicenight.cli.game.setup import seat_of, seat_players, unnamed
from dicenight.cli.terminal import Terminal
from dicenight.cli.views import advice
from dicenight.cli.views.cast import Cast
from dicenight.cli.views.words import plural
from dicenight.games import OneOFive, OneOFiveRules
from dicenight.games.errors import SetupError, quote
from dicenight.games.one_o_five import USUAL_DICE
from dicenight.odds.fair import fair_race
from dicenight.record import Player, Record
from dicenight.record.format import to_json


@click.command()
@names_option
@count_option
@click.option("--favour", "--favor", metavar="NAME", help="Who should win more often.")
@click.option("--chance", metavar="SHARE", help="How often: 2/3 (the default), 0.6 or 60%.")
@click.option("--minutes", metavar="N", type=float, help="How long the race should take.")
@pace_option
@json_option
@ascii_option
def fair(
    names: tuple[str, ...],
    count: int | None,
    favour: str | None,
    chance: str | None,
    minutes: float | None,
    seconds_per_roll: float,
    as_json: bool,
    ascii_only: bool,
) -> None:
    """Suggest One-O-Five handicaps for the chances and the length that you want.

    Without --favour, the wish is an even race.
    """
    if chance is not None and favour is None:
        raise SetupError("say whose --chance it is, with --favour NAME")
    plain = Record(OneOFiveRules(), seat_players(names, count, ()) or unnamed(2))
    odds = fair_race(
        OneOFive.start(len(plain.players)),
        favour=None if favour is None else seat_of(favour, plain.names),
        chance=_share(chance or "2/3"),
        minutes=minutes,
        seconds_per_roll=seconds_per_roll,
    )
    record, length = _set_up_like(odds.state, plain.players), odds.minutes(seconds_per_roll)
    if as_json:
        print_json({"record": to_json(record), "win": odds.win, "minutes": length})
        return
    terminal = Terminal(ascii_only=ascii_only)
    dice = [f"{p.dice}{', keeps rolling' if p.keep_rolling else ''}" for p in record.players]
    terminal.say("The nearest set-up", "bold")
    terminal.show("", advice.win_table(Cast(terminal, record), odds.win, {"Dice": dice}), "")
    pace = f"{advice.about_minutes(length)} at {seconds_per_roll:g} seconds a roll"
    terminal.say(f"A race to the {plural(odds.state.rules.up_to)} takes {pace}. To play it:")
    terminal.say(f"  {_command(record, odds.state.rules.up_to, named=bool(names))}", wrap=False)


def _set_up_like(start: OneOFive, players: tuple[Player, ...]) -> Record:
    handicapped = tuple(
        replace(player, dice=racer.dice, keep_rolling=racer.keep_rolling)
        for player, racer in zip(players, start.racers, strict=True)
    )
    return Record(start.rules, handicapped, first=start.opening.starter)


def _share(text: str) -> float:
    try:
        if "e" not in text.lower():
            return float(Fraction(text.rstrip("% ")) / (100 if "%" in text else 1))
    except (ValueError, ArithmeticError):
        pass
    raise SetupError(f"write --chance like 2/3, 0.6 or 60%, not {quote(text)}")


def _command(record: Record, up_to: int, *, named: bool) -> str:
    words = ["play", record.game]
    if not named:
        words += ["--players", str(len(record.players))]
    for number, player in enumerate(record.players, 1):
        words += ["-p", player.name] * named
        words += ["--dice", f"{number}={player.dice}"] * (player.dice != USUAL_DICE)
        words += ["--keep-rolling", str(number)] * player.keep_rolling
    if record.first is not None:
        words += ["--first", str(record.first + 1)]
    words += ["--up-to", str(up_to)]
    return command_line(*words)
