"""The `dicenight` command: one module a command."""

import os
import sys
from typing import Annotated

import typer

from dicenight import __version__
from dicenight.cli import play, replay, rules
from dicenight.cli.terminal import Terminal, explain
from dicenight.games.errors import DiceNightError

BAD_INPUT = 2
INTERRUPTED = 130

app = typer.Typer(
    no_args_is_help=True,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for command in (play.play, rules.rules, replay.replay):
    app.command()(command)


def _show_version(wanted: bool) -> None:
    if wanted:
        print(f"dicenight {__version__}")
        raise typer.Exit


@app.callback()
def dicenight(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Two dice games for the family: One-O-Five, and Reiner Knizia's Octo."""


def main() -> None:
    try:
        app(prog_name="dicenight")
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
    except BrokenPipeError:
        # The reader has gone, as `head` does. Keep Python's last flush from complaining.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except (DiceNightError, OSError) as error:
        Terminal(errors=True).say(f"dicenight: {explain(error)}", wrap=False)
        sys.exit(BAD_INPUT)
