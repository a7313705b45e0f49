"""The `dicenight` command: one module a command."""

import os
import sys
from importlib import import_module

import click

from dicenight import __version__
from dicenight.cli.terminal import Terminal, explain
from dicenight.games.errors import DiceNightError

COMMANDS = (
    "play",
    "serve",
    "rules",
    "replay",
    "odds",
    "fair",
    "review",
    "simulate",
    "tournament",
    "verify",
    "tables",
    "backup",
)
BAD_INPUT = 2
INTERRUPTED = 130


class _Commands(click.Group):
    """Imports only the command that is run, so that no command pays for another's libraries."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = getattr(import_module(f"{__name__}.{cmd_name}"), cmd_name)
        return command

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except KeyboardInterrupt:
            ctx.exit(INTERRUPTED)
        except BrokenPipeError:
            # The reader has gone, as `head` does. Keep Python's last flush from complaining.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            ctx.exit()
        except (DiceNightError, OSError) as error:
            Terminal(errors=True).say(f"dicenight: {explain(error)}", wrap=False)
            ctx.exit(BAD_INPUT)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, message="dicenight %(version)s")
def dicenight() -> None:
    """Two dice games for the family: One-O-Five, and Reiner Knizia's Octo."""


def main() -> None:
    # The matrices here are small: NumPy's threads only slow its import and the solver.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    dicenight(prog_name="dicenight")
