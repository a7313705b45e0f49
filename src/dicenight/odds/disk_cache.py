"""Solved games in the user's cache folder. A file that is not exactly right is simply not there."""

from contextlib import suppress
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any

import numpy as np

from dicenight.atomic import write_atomically
from dicenight.folders import cache_folder
from dicenight.games import octo
from dicenight.games.options import unusual_options
from dicenight.odds import turn, turn_graph, whole_game
from dicenight.odds.whole_game import Shape, WholeGame

_SEAL = sha256().digest_size


def read_into(game: WholeGame) -> bool:
    """Fill in the game's chances, and say whether that worked."""
    try:
        with _path(game.shape).open("rb") as file:
            seal, data = file.read(_SEAL), file.read(game.chances.nbytes + 1)
        if seal != _seal(game.shape, data):
            return False
    except OSError:
        return False
    game.chances = np.frombuffer(data, "<f8").reshape(game.chances.shape)
    return True


def write(game: WholeGame) -> None:
    data = game.chances.astype("<f8").tobytes()
    with suppress(OSError):
        cache_folder().mkdir(parents=True, exist_ok=True)
        write_atomically(_path(game.shape), _seal(game.shape, data) + data)


def _path(shape: Shape) -> Path:
    options = "".join(f"-{name}-{value}" for name, value in unusual_options(shape.rules).items())
    return cache_folder() / f"octo-{shape.players}-players{options}.bin"


def _seal(shape: Shape, data: bytes) -> bytes:
    """It fails for damaged data, another game's, and that of another version of the solver."""
    return sha256(_solver_digest() + repr(shape).encode() + data).digest()


@cache
def _solver_digest() -> bytes:
    # By way of their loaders, since the pocket edition's modules are in an archive.
    modules: tuple[Any, ...] = (octo, turn, turn_graph, whole_game)
    return sha256(b"".join(m.__spec__.loader.get_data(m.__file__) for m in modules)).digest()
