"""What can be typed in a game: the shortcuts that both games share, and the help."""

import re
from collections.abc import Sequence
from typing import Any

from dicenight.cli.games.base import TerminalGame
from dicenight.games import State
from dicenight.games.errors import InvalidMoveError, quote
from dicenight.games.moves import STOP, THROW, Move, parse_move
from dicenight.record.names import folded

_EVERYWHERE = (
    "hint           everyone's chance to win, or your choices ranked",
    "undo           take back a choice or a typed roll, but not the app's roll",
    "rules          how the game is played",
    "quit           leave; every move is already saved",
)


def read_entry(line: str, game: TerminalGame[Any], state: State, names: Sequence[str]) -> Move:
    """The move that a line stands for: a shortcut, or the full notation."""
    entry = folded(line)
    if move := game.shortcut(entry, state, names):
        return move
    if entry in ("", "r"):
        return THROW
    if entry == "s":
        return STOP
    if entry[0].isdecimal():
        return parse_move(f"roll {entry}")
    if short := re.fullmatch(r"([ms]) *(\d+)", entry):
        return parse_move(f"{'match' if short[1] == 'm' else 'score'} {short[2]}")
    if entry.startswith(("roll", "keep", "stop", "match", "score", "bust", "set")):
        return parse_move(entry)
    raise InvalidMoveError(f"{quote(line)} is not a move: 'help' lists what you can type")


def help_text(game: TerminalGame[Any], *, real_dice: bool) -> list[str]:
    roll = "Enter          roll the dice"
    if real_dice:
        roll = "21614          the faces that you threw, in any order"
    return [roll, *game.help_rows(real_dice=real_dice), *_EVERYWHERE]
