"""`dicenight rules`: how each game is played."""

from pathlib import Path
from typing import Annotated

import typer

from dicenight.cli.terminal import Terminal
from dicenight.games import GAMES, game_named


def rules(
    game: Annotated[
        str | None, typer.Argument(metavar="GAME", help="one-o-five or octo. Default: both.")
    ] = None,
) -> None:
    """Explain a game, with an example and its options."""
    show_rules(Terminal(), game_named(game) if game else None)


def show_rules(terminal: Terminal, game: str | None) -> None:
    for name in [game] if game else GAMES:
        page = Path(__file__).with_name("pages") / f"{name}.md"
        terminal.say()
        for line in page.read_text("utf-8").splitlines():
            terminal.say(line.lstrip("# "), "bold") if line[:1] == "#" else terminal.say(line)
