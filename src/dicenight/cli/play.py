"""`dicenight play`: a game in the terminal."""

import os
from pathlib import Path
from typing import Any

import click
from rich.text import Text

from dicenight.cli.common import (
    ascii_option,
    command_line,
    completing,
    count_option,
    game_argument,
    names_option,
    read_record,
)
from dicenight.cli.game import saves
from dicenight.cli.game.prompt import Quit
from dicenight.cli.game.questions import interview
from dicenight.cli.game.session import Session
from dicenight.cli.game.setup import Wishes, resumed, seat_players
from dicenight.cli.terminal import Terminal, explain
from dicenight.games import game_named
from dicenight.games.errors import SetupError
from dicenight.library import Table
from dicenight.record import Record
from dicenight.record.model import BOTS

MAX_PACE = 10
TUTOR_THRESHOLD = 2
FILE = click.Path(path_type=Path)


@click.command()
@game_argument
@names_option
@count_option
@click.option(
    "--bot",
    "bots",
    metavar="[NAME=]LEVEL",
    multiple=True,
    shell_complete=completing(BOTS),
    help="Add a computer, or hand it NAME's seat: beginner, careful, bold or master.",
)
@click.option("--first", metavar="NAME", help="Who starts, with no opening roll.")
@click.option("--dice", metavar="NAME=N", multiple=True, help="One-O-Five: 1 to 8 dice for NAME.")
@click.option(
    "--keep-rolling", metavar="NAME", multiple=True, help="One-O-Five: roll again after a miss."
)
@click.option("--up-to", metavar="N", type=int, help="One-O-Five: the last number, 1 to 6.")
@click.option(
    "--extra-roll/--no-extra-roll",
    default=None,
    help="One-O-Five: whether a completed number earns a roll, as it usually does.",
)
@click.option("--play-on", is_flag=True, default=None, help="One-O-Five: play on for places.")
@click.option("--rounds", metavar="N", type=int, help="Octo: 1 to 32. Usually one for each player.")
@click.option(
    "--rotate-start", is_flag=True, default=None, help="Octo: each round starts one seat on."
)
@click.option("--real-dice", is_flag=True, help="Throw your own dice and type them.")
@click.option("--seed", metavar="N", type=int, help="Make the app's dice repeatable.")
@click.option("--save", metavar="FILE", type=FILE, help="Save here, not in the data folder.")
@click.option("--resume", metavar="FILE", type=FILE, help="Carry on a saved game, and save to it.")
@click.option("--pace", metavar="SECONDS", default=1.2, help="The computer's pause between moves.")
@click.option("--tutor", is_flag=True, help="Octo: speak up before a costly choice is played.")
@click.option(
    "--tutor-threshold",
    metavar="POINTS",
    type=float,
    help=f"The cost in win chance that the tutor lets pass. Default: {TUTOR_THRESHOLD}.",
)
@ascii_option
def play(
    save: Path | None,
    resume: Path | None,
    pace: float,
    tutor: bool,
    tutor_threshold: float | None,
    ascii_only: bool,
    **setup: Any,
) -> None:
    """Play in the terminal. It asks for whatever the flags leave out.

    GAME is one-o-five or octo. A NAME may also be a player's number, counted from 1.
    """
    if not 0 <= pace <= MAX_PACE:
        raise SetupError(f"--pace must be from 0 to {MAX_PACE} seconds")
    if tutor and tutor_threshold is None:
        tutor_threshold = TUTOR_THRESHOLD
    if tutor_threshold is not None and not 0 <= tutor_threshold <= 100:
        raise SetupError("--tutor-threshold must be from 0 to 100 points")
    wishes = _wishes(**setup)
    terminal = Terminal(ascii_only=ascii_only)
    try:
        table, file, notes = _sit_down(terminal, wishes, save, resume)
    except Quit:
        return
    session = Session(terminal, table, file, pace, tutor_threshold)
    session.screen.add(Text(terminal.safe(note), "yellow") for note in notes)
    try:
        session.run()
    except Quit:
        _say_goodbye(terminal, table, file.path)
    except KeyboardInterrupt:
        terminal.say()
        _say_goodbye(terminal, table, file.path)


def _wishes(
    game: str | None,
    names: tuple[str, ...],
    count: int | None,
    bots: tuple[str, ...],
    first: str | None,
    dice: tuple[str, ...],
    keep_rolling: tuple[str, ...],
    real_dice: bool,
    seed: int | None,
    **rules: int | bool | None,
) -> Wishes:
    if game and game.lower().endswith(".json"):
        raise SetupError(f"to carry on a saved game, use: {command_line('play', '--resume', game)}")
    if real_dice and seed is not None:
        raise SetupError("--seed is for the app's dice, so it cannot go with --real-dice")
    return Wishes(
        game=None if game is None else game_named(game),
        players=seat_players(names, count, bots),
        first=first,
        dice=dice,
        keep_rolling=keep_rolling,
        rules={option: value for option, value in rules.items() if value is not None},
        real_dice=real_dice,
        seed=seed,
    )


def _sit_down(
    terminal: Terminal, wishes: Wishes, save: Path | None, resume: Path | None
) -> tuple[Table, saves.SaveFile, list[str]]:
    only_dice = wishes == Wishes(real_dice=wishes.real_dice, seed=wishes.seed)
    if resume and (save or not only_dice):
        raise SetupError(
            "--resume takes the game and its options from the file: leave out the rest"
        )
    if str(save) == "-":
        raise SetupError("--save needs a file's name")
    if save and save.is_dir():
        raise SetupError(f"{save} is a folder, and --save needs a file's name")
    if save and os.path.lexists(save):
        raise SetupError(
            f"{save} already exists: carry it on with --resume, or choose another name"
        )
    wishes.check_rules()
    offer = saves.unfinished() if wishes == Wishes() and not save and not resume else []
    answer = resume or interview(terminal, wishes, offer)
    if isinstance(answer, Path):
        return _open(answer, _resume(answer, wishes))
    if save:
        return _open(save, answer.record())
    table = Table(answer.record())
    file, trouble = saves.new_file(table.record)
    notes = [f"Saving to {file.path}, because of {explain(trouble)}."] if trouble else []
    return table, file, notes


def _resume(path: Path, wishes: Wishes) -> Record:
    if str(path) == "-":
        raise SetupError("--resume needs a file to save to, and standard input is for the moves")
    return resumed(read_record(path), real_dice=wishes.real_dice, seed=wishes.seed)


def _open(path: Path, record: Record) -> tuple[Table, saves.SaveFile, list[str]]:
    table, file = Table(record), saves.SaveFile(path)
    if not path.exists():
        file.write(table.record)
    saves.remember(path)
    return table, file, []


def _say_goodbye(terminal: Terminal, table: Table, path: Path) -> None:
    terminal.say()
    if table.state.over:
        terminal.say(f"Thanks for playing! The game is saved in {path}", wrap=False)
    else:
        terminal.say(f"The game is saved in {path}", wrap=False)
        terminal.say(f"To carry on: {command_line('play', '--resume', str(path))}", wrap=False)
