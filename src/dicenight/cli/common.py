"""The options, input and output that commands share."""

import json
import os
import shlex
import sys
from collections.abc import Callable, Iterable
from pathlib import Path

import click
from click.shell_completion import CompletionItem

from dicenight.folders import data_folder
from dicenight.games import GAMES
from dicenight.games.one_o_five import SECONDS_PER_ROLL
from dicenight.record import Record, RecordError, loads
from dicenight.record.files import load
from dicenight.record.text import MAX_BYTES


def completing(words: Iterable[str]) -> Callable[..., list[CompletionItem]]:
    """Offer these to a shell, without refusing the other spellings that a command reads."""
    return click.Choice(list(words)).shell_complete


json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
ascii_option = click.option("--ascii", "ascii_only", is_flag=True, help="Draw with plain ASCII.")
pace_option = click.option(
    "--seconds-per-roll",
    metavar="S",
    default=SECONDS_PER_ROLL,
    show_default=True,
    help="One-O-Five: the pace of play, for the minutes.",
)
data_option = click.option(
    "--data",
    metavar="DIR",
    type=click.Path(file_okay=False, path_type=Path),
    default=data_folder,
    help="Where the tables are kept. Default: your data folder.",
)
names_option = click.option(
    "--player", "-p", "names", metavar="NAME", multiple=True, help="Repeat for each seat."
)
count_option = click.option(
    "--players", "count", metavar="N", type=int, help="How many, if names do not matter."
)
game_argument = click.argument("game", required=False, shell_complete=completing(GAMES))
file_argument = click.argument("file", shell_complete=click.Path().shell_complete)


def read_record(file: str | Path) -> Record:
    try:
        if file == "-":
            return loads(sys.stdin.buffer.read(MAX_BYTES + 1) if sys.stdin else b"")
        return load(file)
    except RecordError as error:
        if file == "-":
            raise
        raise RecordError(f"{error} (in {file})") from error


def print_json(document: object) -> None:
    print(json.dumps(document, indent=2, allow_nan=False))


def command_line(*arguments: str) -> str:
    """A command for a person to copy, quoted for their shell."""
    words = ["dicenight", *arguments]
    if os.name != "nt":
        return shlex.join(words)
    import subprocess

    return subprocess.list2cmdline(words)
