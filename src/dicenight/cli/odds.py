"""`dicenight odds`: who is winning, and what to do."""

from typing import Any

import click
from rich.text import Text

from dicenight.analysis.coach import hint
from dicenight.analysis.positions import describe_position, parse_totals
from dicenight.analysis.reports import octo_json, race_json
from dicenight.cli.common import ascii_option, json_option, pace_option, print_json, read_record
from dicenight.cli.progress import progress_bar
from dicenight.cli.terminal import Terminal
from dicenight.cli.views import advice, figures, story
from dicenight.cli.views.cast import Cast
from dicenight.games import Octo, OctoRules, State
from dicenight.games.errors import SetupError
from dicenight.games.moves import parse_faces
from dicenight.games.octo import MAX_SCORE
from dicenight.odds.octo import OctoOdds, octo_odds, turn_odds
from dicenight.odds.race import RaceOdds
from dicenight.record import Player, Record


@click.command()
@click.argument("file", required=False, shell_complete=click.Path().shell_complete)
@click.option("--roll", metavar="FACES", help="The dice just rolled, such as 13466.")
@click.option("--aside", metavar="FACES", help="The dice set aside this turn, such as 555.")
@click.option("--totals", metavar="N,N,...", help="Each player's total, the starter's first.")
@click.option("--mover", metavar="N", type=int, help="Whose turn it is, counted from 1.")
@click.option("--round", "in_round", metavar="N", type=int, help="The round in play.")
@click.option("--rounds", metavar="N", type=int, help="Usually one for each player.")
@click.option("--rotate-start", is_flag=True, default=None, help="Each round starts one seat on.")
@click.option(
    "--target",
    metavar="N",
    type=click.IntRange(1, MAX_SCORE),
    help="Octo: also show the best chance of scoring this much in the turn.",
)
@pace_option
@json_option
@ascii_option
def odds(
    file: str | None,
    target: int | None,
    seconds_per_roll: float,
    as_json: bool,
    ascii_only: bool,
    **question: Any,
) -> None:
    """Who is winning, and which choice is best.

    FILE is a saved game, or - for standard input. Or describe a position in Octo:

    \b
      dicenight odds --roll 12234555
      dicenight odds --aside 555 --roll 13466 --totals 52,24
    """
    asked = any(value is not None for value in question.values())
    if file is not None and asked:
        raise SetupError("give either a FILE or a position in flags, not both")
    if file is None and not asked and target is None:
        raise SetupError("give a saved game, or a position such as --roll 12234555")
    record, state = _position(**question) if file is None else _saved(file)
    cast = Cast(Terminal(ascii_only=ascii_only), record)
    if isinstance(state, Octo):
        with progress_bar("Solving this game, once") as progress:
            answer = octo_odds(state, progress=progress)
        if as_json:
            print_json(octo_json(state, answer, target))
        else:
            _show_octo(cast, state, answer, target)
    elif target is not None:
        raise SetupError("--target is for Octo, and this game is One-O-Five")
    elif as_json:
        print_json(race_json(RaceOdds(state), seconds_per_roll))
    else:
        _show_race(cast, RaceOdds(state), seconds_per_roll)


def _saved(file: str) -> tuple[Record, State]:
    record = read_record(file)
    return record, record.replay()


def _position(
    roll: str | None,
    aside: str | None,
    totals: str | None,
    mover: int | None,
    in_round: int | None,
    rounds: int | None,
    rotate_start: bool | None,
) -> tuple[Record, State]:
    rules = OctoRules(rounds=rounds, rotate_start=bool(rotate_start))
    state = describe_position(
        parse_totals("0" if totals is None else totals),
        rules,
        aside=parse_faces(aside or ""),
        rolled=parse_faces(roll or ""),
        in_round=in_round,
        mover=None if mover is None else mover - 1,
    )
    return Record(rules, (Player(),) * state.players), state


def _heading(cast: Cast, state: State) -> Text:
    heading = Text(f"{state.title} ({story.progress(state)})", "bold")
    if state.to_move is None:
        return heading
    return Text.assemble(heading, "  ", cast.name(state.to_move), " to move")


def _show_race(cast: Cast, answer: RaceOdds, seconds_per_roll: float) -> None:
    terminal, minutes = cast.terminal, answer.minutes(seconds_per_roll)
    alone = [f"{turns:.1f}" for turns in answer.turns_left]
    terminal.show(_heading(cast, answer.state), "")
    terminal.show(advice.win_table(cast, answer.win, {"Turns to finish": alone}))
    if not answer.state.over:
        pace = f"{advice.about_minutes(minutes)} at {seconds_per_roll:g} seconds a roll"
        terminal.show("", f" On average {answer.rolls_left:.0f} rolls are left: {pace}.", "")
        terminal.show(figures.histogram(terminal, answer.rounds_chances, "Rounds left"))


def _show_octo(cast: Cast, state: Octo, answer: OctoOdds, target: int | None) -> None:
    terminal = cast.terminal
    if state.players > 1:
        totals = list(map(str, state.totals))
        terminal.show(_heading(cast, state), "")
        terminal.show(advice.win_table(cast, answer.win, {"Total": totals}, exact=answer.exact), "")
    if state.over or not state.opening.settled:
        return
    dice = {"Set aside": state.aside, "Rolled": state.rolled}
    terminal.show(*(f" {what}: {story.spaced(faces)}" for what, faces in dice.items() if faces))
    if answer.choices:
        more = {}
        if target is not None:
            reach = (turn_odds(state, choice.move).reach(target) for choice in answer.choices)
            more[f"{target} or more"] = list(map(figures.percent, reach))
        terminal.show("", advice.hint_table(hint(state), more, alone=state.players == 1), "")
    turn = turn_odds(state)
    terminal.say(f" Played for points, this turn averages {turn.mean:.2f}.")
    if target is not None:
        terminal.say(
            f" The best chance of {target} or more is {figures.percent(turn.reach(target))}."
        )
    bands = [("bust", turn.bust)]
    for low in range(1, MAX_SCORE, 4):
        bands.append((f"{low}-{low + 3}", sum(turn.scores[low : low + 4])))
    terminal.show("", figures.chart(terminal, "Score", [b for b in bands if b[1] >= 0.0005]))
