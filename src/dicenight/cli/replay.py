"""`dicenight replay`: a saved game, told from the start."""

import click
from rich.text import Text

from dicenight.cli.common import ascii_option, file_argument, json_option, print_json, read_record
from dicenight.cli.terminal import Terminal
from dicenight.cli.views import story
from dicenight.cli.views.boards import standings
from dicenight.cli.views.cast import Cast
from dicenight.games import Octo
from dicenight.record import Record, Step
from dicenight.record.summary import summary


@click.command()
@file_argument
@json_option
@ascii_option
def replay(file: str, as_json: bool, ascii_only: bool) -> None:
    """Tell a saved game move by move, and show how it stands.

    FILE is a saved game, or - for standard input.
    """
    record = read_record(file)
    if as_json:
        print_json(summary(record.names, record.replay()))
    else:
        _tell(Terminal(ascii_only=ascii_only), record)


def _tell(terminal: Terminal, record: Record) -> None:
    cast = Cast(terminal, record)
    state = record.start()
    terminal.show(Text(f"{state.title}: ", "bold") + cast.listed(range(state.players)))
    heading, margin = "", len(str(len(record.moves)))
    for number, step in enumerate(record.steps(), 1):
        if heading != (heading := _heading(step)):
            terminal.show("", Text(heading, "bold"))
        for index, line in enumerate(story.tell(cast, step.events)):
            terminal.show(Text.assemble((f"{'' if index else number:>{margin}}  ", "dim"), line))
        state = step.after
    terminal.show("", *standings(cast, state, every_round=True))
    if not state.over:
        terminal.show("", story.status(cast, state))


def _heading(step: Step) -> str:
    if not step.before.opening.settled:
        return "Opening"
    return f"Round {step.before.round}" if isinstance(step.before, Octo) else "The race"
