"""Records on disk."""

import os
from pathlib import Path

from dicenight.atomic import write_atomically
from dicenight.games.errors import require_type
from dicenight.record.format import dumps, loads
from dicenight.record.model import Record
from dicenight.record.text import MAX_BYTES


def load(path: str | os.PathLike[str]) -> Record:
    """Read a record file and check every move. Raises `RecordError` or `OSError`."""
    require_type("path", path, str, os.PathLike)
    with Path(path).open("rb") as file:
        return loads(file.read(MAX_BYTES + 1))


def save(record: Record, path: str | os.PathLike[str]) -> None:
    """Write a record file. Whatever goes wrong, the last good file stays whole."""
    require_type("path", path, str, os.PathLike)
    text = dumps(record)
    loads(text)  # A record built by hand may hold something that could never be loaded.
    write_atomically(Path(path), text.encode())
