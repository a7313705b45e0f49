"""A tournament's bots: built in, or a function named on the command line and nowhere else."""

import importlib
import sys
import traceback
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path

from dicenight import bots
from dicenight.games import Octo
from dicenight.games.errors import DiceNightError, quote
from dicenight.games.moves import Move, parse_move
from dicenight.record.model import BOTS

Bot = Callable[[Octo], Move | str]


class BotError(DiceNightError):
    """A bot cannot be loaded, raised an error, or made an illegal move."""


@cache
def load_bot(name: str) -> Bot:
    if name.lower() in BOTS:
        return partial(bots.choose, name.lower(), wait=True)
    source, _, function = name.rpartition(":")
    if not source:
        raise BotError(f"{quote(name)} is no bot: use {', '.join(BOTS)}, or module:function")
    is_file = source.endswith(".py")
    sys.path.insert(0, str(Path(source).resolve().parent if is_file else Path.cwd()))
    try:
        module = importlib.import_module(Path(source).stem if is_file else source)
    except (Exception, SystemExit) as error:
        raise BotError(f"cannot load {source}: {type(error).__name__}: {error}") from None
    bot: Bot | None = getattr(module, function, None)
    if not callable(bot):
        raise BotError(f"{source} has no function called {quote(function)}")
    return bot


def choice_of(name: str, state: Octo) -> Move:
    """The bot's move, which must be one of the legal choices."""
    bot = load_bot(name)
    try:
        answer = bot(state)
    except (Exception, SystemExit) as error:
        where = traceback.extract_tb(error.__traceback__)[-1]
        line = f"{Path(where.filename).name}, line {where.lineno}"
        raise BotError(f"{name} raised {error!r} ({line}) at {state!r}") from None
    try:
        move = parse_move(answer) if isinstance(answer, str) else answer
        if move in state.legal():
            return move
    except ValueError:
        pass
    legal = ", ".join(map(str, state.legal()))
    raise BotError(f"{name} played {quote(answer)} at {state!r}, where the choices are {legal}")
