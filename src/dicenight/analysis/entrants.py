"""Loads a tournament's bots and checks their moves.

A bot is built in, or is a function named on the command line. A record can never name a function.
"""

import importlib
import sys
import traceback
from collections.abc import Callable
from functools import cache, partial
from importlib.machinery import SourceFileLoader
from pathlib import Path
from types import ModuleType
from typing import Any

from dicenight import bots
from dicenight.games import Octo
from dicenight.games.errors import DiceNightError, quote
from dicenight.games.moves import Move, parse_move
from dicenight.record.model import BOTS

Bot = Callable[[Octo], Move | str]

_LIBRARY = Path(__file__).parents[1]


class BotError(DiceNightError):
    """A bot cannot be loaded, raised an error, or made an illegal move."""


@cache
def load_bot(name: str) -> Bot:
    """The bot called by a level, `module:function` or `file.py:function`."""
    if name.lower() in BOTS:
        return partial(bots.choose, name.lower(), wait=True)
    source, _, function = name.rpartition(":")
    if not source:
        raise BotError(
            f"{quote(name)} is no bot: use {', '.join(BOTS)}, file.py:function or module:function"
        )
    try:
        bot: Bot | None = _names_in(source).get(function)
    except (Exception, SystemExit) as error:
        raise BotError(f"cannot load {source}: {type(error).__name__}: {error}") from None
    if not callable(bot):
        raise BotError(f"{source} has no function called {quote(function)}")
    return bot


def _names_in(source: str) -> dict[str, Any]:
    if not source.endswith(".py"):
        sys.path.insert(0, str(Path.cwd()))
        return vars(importlib.import_module(source))
    # By its path, under a name of its own: two pupils' files may both be called bot.py.
    path = Path(source).resolve(strict=True)
    sys.path.append(str(path.parent))
    loader = SourceFileLoader(f"dicenight_bot_{len(sys.modules)}", str(path))
    module = sys.modules[loader.name] = ModuleType(loader.name)
    module.__file__ = loader.path
    loader.exec_module(module)
    return vars(module)


def choice_of(name: str, state: Octo) -> Move:
    """The bot's move, which must be one of the legal choices."""
    bot = load_bot(name)
    try:
        answer = bot(state)
    except (Exception, SystemExit) as error:
        frames = traceback.extract_tb(error.__traceback__)
        own = [frame for frame in frames if not Path(frame.filename).is_relative_to(_LIBRARY)]
        where = (own or frames)[-1]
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
