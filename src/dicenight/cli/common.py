"""The options, input and output that commands share."""

import json
import sys
from pathlib import Path

import click

from dicenight.folders import data_folder
from dicenight.games.one_o_five import SECONDS_PER_ROLL
from dicenight.record import Record, RecordError, load, loads
from dicenight.record.text import MAX_BYTES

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
