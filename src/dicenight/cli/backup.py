"""`dicenight backup`: a checked copy of the served tables."""

import os
import time
from pathlib import Path

import click

from dicenight.cli.common import data_option
from dicenight.cli.terminal import Terminal
from dicenight.server import backups, database


@click.command()
@click.argument("file", type=click.Path(), default=".")
@click.option(
    "--salvage", is_flag=True, help="From a damaged database, copy the tables that are still whole."
)
@data_option
def backup(file: str, salvage: bool, data: Path) -> None:
    """Copy the served tables to a new FILE, or into a folder. It works while the server runs."""
    target = Path(file)
    if target.is_dir() or file.endswith(("/", os.sep)):
        target.mkdir(parents=True, exist_ok=True)
        kind = "salvaged" if salvage else "dicenight"
        target /= f"{kind}-{time.strftime('%Y-%m-%d-%H%M%S')}.sqlite3"
    terminal = Terminal()
    if salvage:
        whole, lost = backups.salvage(data, target)
        terminal.say(f"Whole tables: {whole}. Lost: {lost}, and any that left no trace.")
        terminal.say(f"The whole ones are copied to {target}", wrap=False)
    else:
        backups.back_up(data, target)
        terminal.say(f"The tables are copied to {target}", wrap=False)
        terminal.say("The copy has been checked.")
    terminal.say(f"To restore them, put it in an empty folder as {database.FILE_NAME},")
    terminal.say("and give that folder to 'dicenight serve --data'.")
