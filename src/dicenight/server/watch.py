"""Notices when the files that a connection has open are no longer the ones at their paths."""

import sys
from pathlib import Path

from dicenight.server.database import log_of


class Watch:
    """A deleted file can still be written, so only its path shows whether a write will last."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._side_files = {name: _identity(name) for name in (log_of(path), Path(f"{path}-shm"))}
        self._identity, self._contents = _look_at(self._path)

    def change(self) -> str | None:
        """What has happened to the files, as a clause, if anything has. It takes three `stat`s."""
        identity, contents = _look_at(self._path)
        if identity != self._identity:
            return f"{self._path} was deleted, moved or replaced"
        if contents != self._contents:
            return f"{self._path} was written over by another program"
        for name, known in self._side_files.items():
            if _identity(name) != known:
                return f"{name} was deleted, moved or replaced"
        return None

    def written_over(self) -> bool:
        identity, contents = _look_at(self._path)
        return identity == self._identity and contents != self._contents

    def accept_checkpoint(self) -> None:
        """Moves go to the log, so only a checkpoint may change the database file itself."""
        _, self._contents = _look_at(self._path)


def _identity(path: Path) -> object:
    return _look_at(path)[0]


def _look_at(path: Path) -> tuple[object, object]:
    """Which file is at that path, and a stamp of its contents."""
    try:
        found = path.stat()
    except OSError:
        return None, None
    # Windows may update an open file's time well after the write.
    written_at = None if sys.platform == "win32" else found.st_mtime_ns
    return (found.st_dev, found.st_ino), (found.st_size, written_at)
