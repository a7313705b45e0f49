"""What the commands that take a record have in common."""

import json
import sys
from pathlib import Path
from typing import Annotated

import typer

from dicenight.record import Record, RecordError, load, loads
from dicenight.record.text import MAX_BYTES

RecordFile = Annotated[
    str, typer.Argument(metavar="FILE", help="A saved game, or - for standard input.")
]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON object, for scripts.")]
AsciiOnly = Annotated[bool, typer.Option("--ascii", help="Draw with plain ASCII only.")]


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
