"""`dicenight backup`: a safe copy of the served tables."""

import os
import time
from pathlib import Path

import click

from dicenight.cli.common import data_option
from dicenight.cli.terminal import Terminal
from dicenight.server import database


@click.command()
@click.argument("file", type=click.Path(), default=".")
@data_option
def backup(file: str, data: Path) -> None:
    """Copy the served tables to a new FILE, or into a folder. It works while the server runs."""
    target = Path(file)
    if target.is_dir() or file.endswith(("/", os.sep)):
        target.mkdir(parents=True, exist_ok=True)
        target /= f"dicenight-{time.strftime('%Y-%m-%d-%H%M%S')}.sqlite3"
    database.back_up(data, target)
    terminal = Terminal()
    terminal.say(f"The tables are copied to {target}", wrap=False)
    terminal.say(f"To restore them, put it in an empty folder as {database.FILE_NAME},")
    terminal.say("and give that folder to 'dicenight serve --data'.")
