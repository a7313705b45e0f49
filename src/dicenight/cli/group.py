"""The group of commands, and how an error or Ctrl-C ends any of them."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

import click

from dicenight import __version__
from dicenight.cli import COMMANDS, INTERRUPTED, import_part
from dicenight.cli.terminal import Terminal, explain
from dicenight.games.errors import DiceNightError

BAD_INPUT = 2


class _Commands(click.Group):
    """Imports only the command that is run, so that no command pays for another's libraries."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = getattr(import_part(cmd_name), cmd_name)
        return command

    def main(self, *args: Any, **kwargs: Any) -> Any:
        # --help, --version and a shell's completions are printed before `invoke`.
        with _without_traceback():
            return super().main(*args, **kwargs)

    def invoke(self, ctx: click.Context) -> object:
        # Left to click's `main`, Ctrl-C and a closed pipe would both end with status 1.
        with _without_traceback():
            return super().invoke(ctx)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, message="dicenight %(version)s")
def dicenight() -> None:
    """Two dice games for the family: One-O-Five, and Reiner Knizia's Octo."""


@contextmanager
def _without_traceback() -> Iterator[None]:
    try:
        try:
            yield
        finally:
            _flush_output()
    except KeyboardInterrupt:
        raise SystemExit(INTERRUPTED) from None
    except BrokenPipeError:  # The reader has gone, as `head` does.
        raise SystemExit(0) from None
    except (DiceNightError, OSError) as error:
        with suppress(OSError):
            Terminal(errors=True).say(f"dicenight: {explain(error)}", wrap=False)
        raise SystemExit(BAD_INPUT) from None


def _flush_output() -> None:
    """If that fails, the output is dropped, or Python's own last flush would fail again."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise
