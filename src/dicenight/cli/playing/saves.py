"""Where games in the terminal are saved, and which one was left unfinished."""

import os
import time
from contextlib import suppress
from itertools import count, islice
from pathlib import Path
from typing import NamedTuple

from dicenight.atomic import write_atomically
from dicenight.folders import data_folder
from dicenight.games import State
from dicenight.record import Record, RecordError, dumps
from dicenight.record.files import load

LOOK_BACK = 10
OFFERED = 3


class Unfinished(NamedTuple):
    """`latest` says that no other game has been played since."""

    path: Path
    record: Record
    state: State
    latest: bool


class SaveFile:
    """One game's file. It never overwrites what another program has written there."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._seen = self._fingerprint()

    def write(self, record: Record) -> None:
        if self._fingerprint() not in (self._seen, None):
            raise RecordError(
                f"{self.path} has changed, perhaps in another window, so this move was not saved: "
                "resume the file to play on"
            )
        try:
            write_atomically(self.path, dumps(record).encode())
        except OSError as error:
            raise OSError(error.errno, error.strerror, f"cannot save {self.path}") from error
        self._seen = self._fingerprint()

    def _fingerprint(self) -> tuple[int, int] | None:
        try:
            status = self.path.stat()
        except OSError:
            return None
        return status.st_mtime_ns, status.st_size


def new_file(record: Record) -> tuple[SaveFile, OSError | None]:
    """Save a new game in the data folder or, with the reason why, in a temporary one."""
    try:
        return _create(data_folder() / "games", record), None
    except OSError as error:
        import tempfile

        return _create(Path(tempfile.mkdtemp(prefix="dicenight-")), record), error


def _create(folder: Path, record: Record) -> SaveFile:
    folder.mkdir(parents=True, exist_ok=True)
    stem = f"{time.strftime('%Y-%m-%d-%H%M%S')}-{record.game}"
    paths = (folder / f"{stem}{f'-{n}' if n > 1 else ''}.json" for n in count(1))
    file = SaveFile(next(path for path in paths if not path.exists()))
    file.write(record)
    return file


def remember(path: Path) -> None:
    """Note a game kept outside the data folder, so that the next start can offer it."""
    with suppress(OSError):
        data_folder().mkdir(parents=True, exist_ok=True)
        write_atomically(data_folder() / "last-game", os.fsencode(path.resolve()))


def unfinished() -> list[Unfinished]:
    """The most recently played games that have not ended."""
    paths: list[Path] = []
    with suppress(OSError):
        paths += (data_folder() / "games").glob("*.json")
    with suppress(OSError):
        paths.append(Path(os.fsdecode((data_folder() / "last-game").read_bytes())))
    recent = sorted({path.absolute() for path in paths}, key=_played_at, reverse=True)[:LOOK_BACK]
    games = []
    for path in recent:
        with suppress(OSError, ValueError):
            games.append((path, load(path)))
    found = (Unfinished(path, game, game.replay(), path == games[0][0]) for path, game in games)
    return list(islice((game for game in found if not game.state.over), OFFERED))


def _played_at(path: Path) -> float:
    try:
        return path.stat().st_mtime
    except (OSError, ValueError):
        return 0
