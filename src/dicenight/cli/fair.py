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
from dicenight.cli.option_flags import handicap_arguments, rule_arguments
from dicenight.cli.playing.setup import seat_of, seat_players, unnamed
from dicenight.cli.terminal import Terminal
from dicenight.cli.views import chances, words
from dicenight.cli.views.roster import Roster
from dicenight.games import GAMES, OneOFive, OneOFiveRules
from dicenight.games.errors import SetupError, quote
from dicenight.odds.fair import fair_race
from dicenight.record import Player, Record
from dicenight.record.format import to_json

_RACE = GAMES[OneOFive.game]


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
    roster, in_doubt = Roster(terminal, record), [True] * len(dice)
    terminal.say("The nearest set-up", "bold")
    table = chances.win_table(roster, odds.win, in_doubt, {"Dice": dice}, exact=odds.exact)
    terminal.show("", table, "")
    pace = words.time_at_pace(length, seconds_per_roll)
    terminal.say(f"A race to the {words.plural(odds.state.rules.up_to)} takes {pace}. To play it:")
    terminal.say(f"  {_command(record, named=bool(names))}", wrap=False)


def _set_up_like(start: OneOFive, players: tuple[Player, ...]) -> Record:
    handicapped = tuple(
        replace(player, **handicaps)
        for player, handicaps in zip(players, _RACE.handicaps_at(start), strict=True)
    )
    return Record(start.rules, handicapped, first=start.opening.starter)


def _share(text: str) -> float:
    try:
        if "e" not in text.lower():
            return float(Fraction(text.rstrip("% ")) / (100 if "%" in text else 1))
    except (ValueError, ArithmeticError):
        pass
    raise SetupError(f"write --chance like 2/3, 0.6 or 60%, not {quote(text)}")


def _command(record: Record, *, named: bool) -> str:
    arguments = ["play", record.game]
    if not named:
        arguments += ["--players", str(len(record.players))]
    for number, player in enumerate(record.players, 1):
        arguments += ["-p", player.name] * named
        arguments += handicap_arguments(_RACE.handicaps, player, str(number))
    if record.first is not None:
        arguments += ["--first", str(record.first + 1)]
    return command_line(*arguments, *rule_arguments(_RACE.options, record))
