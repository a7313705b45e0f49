"""`dicenight play`: a game in the terminal."""

import os
from pathlib import Path
from typing import Annotated

import typer
from rich.text import Text

from dicenight.cli.game import saves
from dicenight.cli.game.prompt import Quit
from dicenight.cli.game.questions import interview
from dicenight.cli.game.session import Session
from dicenight.cli.game.setup import Wishes, resumed, seat_players
from dicenight.cli.records import AsciiOnly, read_record
from dicenight.cli.terminal import Terminal, explain
from dicenight.games import game_named
from dicenight.games.errors import SetupError
from dicenight.record import Record
from dicenight.table import Table

MAX_PACE = 10


def play(
    game: Annotated[str | None, typer.Argument(metavar="GAME", help="one-o-five or octo.")] = None,
    player: Annotated[
        list[str] | None,
        typer.Option("--player", "-p", metavar="NAME", help="A player. Repeat it, in seat order."),
    ] = None,
    players: Annotated[
        int | None, typer.Option(metavar="N", help="How many play, if names do not matter.")
    ] = None,
    bot: Annotated[
        list[str] | None,
        typer.Option(
            metavar="[NAME=]LEVEL",
            help="Add a computer, or hand it NAME's seat: beginner, careful, bold or master.",
        ),
    ] = None,
    first: Annotated[
        str | None, typer.Option(metavar="NAME", help="Who starts, with no opening roll.")
    ] = None,
    dice: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME=N", help="One-O-Five: give a player 1 to 8 dice."),
    ] = None,
    keep_rolling: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="One-O-Five: this player rolls again after a miss."),
    ] = None,
    up_to: Annotated[
        int | None, typer.Option(metavar="N", help="One-O-Five: the last number, 1 to 6.")
    ] = None,
    no_extra_roll: Annotated[
        bool, typer.Option("--no-extra-roll", help="One-O-Five: a completed number ends the turn.")
    ] = False,
    play_on: Annotated[
        bool, typer.Option("--play-on", help="One-O-Five: play on for places.")
    ] = False,
    rounds: Annotated[
        int | None, typer.Option(metavar="N", help="Octo: 1 to 32. Default: one for each player.")
    ] = None,
    rotate_start: Annotated[
        bool, typer.Option("--rotate-start", help="Octo: each round starts one seat further on.")
    ] = False,
    real_dice: Annotated[
        bool, typer.Option("--real-dice", help="Throw your own dice and type them.")
    ] = False,
    seed: Annotated[
        int | None, typer.Option(metavar="N", help="Make the app's dice repeatable.")
    ] = None,
    save: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Save here instead of the data folder.")
    ] = None,
    resume: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Carry on a saved game, and save to it.")
    ] = None,
    pace: Annotated[
        float, typer.Option(metavar="SECONDS", help="The computer's pause before each move.")
    ] = 1.2,
    ascii_only: AsciiOnly = False,
) -> None:
    """Play in the terminal. It asks for whatever the flags leave out.

    A NAME may also be a player's number, counted from 1.
    """
    if not 0 <= pace <= MAX_PACE:
        raise SetupError(f"--pace must be from 0 to {MAX_PACE} seconds")
    if real_dice and seed is not None:
        raise SetupError("--seed is for the app's dice, so it cannot go with --real-dice")
    rules = {
        "up_to": up_to,
        "rounds": rounds,
        "extra_roll": False if no_extra_roll else None,
        "play_on": play_on or None,
        "rotate_start": rotate_start or None,
    }
    wishes = Wishes(
        game=None if game is None else game_named(game),
        players=seat_players(player or (), players, bot or ()),
        first=first,
        dice=dice or (),
        keep_rolling=keep_rolling or (),
        rules={option: value for option, value in rules.items() if value is not None},
        real_dice=real_dice,
        seed=seed,
    )
    terminal = Terminal(ascii_only=ascii_only)
    try:
        table, file, notes = _sit_down(terminal, wishes, save, resume)
    except Quit:
        return
    session = Session(terminal, table, file, pace)
    session.screen.add(Text(terminal.safe(note), "yellow") for note in notes)
    try:
        session.run()
    except Quit:
        _say_goodbye(terminal, table, file.path)
    except KeyboardInterrupt:
        terminal.say()
        _say_goodbye(terminal, table, file.path)


def _sit_down(
    terminal: Terminal, wishes: Wishes, save: Path | None, resume: Path | None
) -> tuple[Table, saves.SaveFile, list[str]]:
    only_dice = wishes == Wishes(real_dice=wishes.real_dice, seed=wishes.seed)
    if resume and (save or not only_dice):
        raise SetupError(
            "--resume takes the game and its options from the file: leave out the rest"
        )
    if save and os.path.lexists(save):
        raise SetupError(
            f"{save} already exists: carry it on with --resume, or choose another name"
        )
    wishes.check_rules()
    offer = saves.unfinished() if wishes == Wishes() and not save and not resume else None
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
        terminal.say("Start again whenever you like, and carry on where you left off.")
