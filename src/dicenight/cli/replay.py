"""`dicenight replay`: a saved game, told from the start."""

from collections.abc import Iterator
from typing import Any

import click
from rich.text import Text

from dicenight.cli.common import ascii_option, file_argument, json_option, print_json, read_record
from dicenight.cli.games import terminal_game
from dicenight.cli.games.base import TerminalGame
from dicenight.cli.terminal import Line, Terminal
from dicenight.cli.views import story
from dicenight.cli.views.roster import Roster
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
    roster, game, state = Roster(terminal, record), terminal_game(record.game), record.start()
    margin = len(str(len(record.moves)))

    def numbered_lines() -> Iterator[Line]:
        nonlocal state
        heading = ""
        for number, step in enumerate(record.steps(), 1):
            if heading != (heading := _heading(game, step)):
                yield from ([], [(heading, "bold")])
            for index, line in enumerate(story.lines(roster, step.events)):
                yield [(f"{'' if index else number:>{margin}}  ", "dim"), *line]
            state = step.after

    players = roster.listed(range(state.players))
    terminal.show(Text.assemble(f"{state.title}: ", *players, style="bold"))
    terminal.show_lines(numbered_lines())
    terminal.show("", *game.standings(roster, state, every_round=True))
    if not state.over:
        terminal.show("", story.status(roster, state))


def _heading(game: TerminalGame[Any], step: Step) -> str:
    return game.chapter(step.before) if step.before.opening.settled else "Opening"
