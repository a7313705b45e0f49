"""The database file: its schema and migrations, who owns it, and its backups."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from dicenight.atomic import replacing
from dicenight.games.errors import DiceNightError

FILE_NAME = "tables.sqlite3"
APPLICATION_ID = int.from_bytes(b"Dice")
_JOURNAL_MODE_AT, _WITHOUT_A_LOG = 18, b"\x01"  # In SQLite's file header.
_PRIVATE = 0o600  # It holds the seeds of games in play.

# Script n takes the schema from version n to n + 1. A released script never changes.
MIGRATIONS = [
    """
    CREATE TABLE tables (
        id TEXT PRIMARY KEY,
        code TEXT NOT NULL UNIQUE,
        changed_at INTEGER NOT NULL,
        hosting TEXT NOT NULL
    );
    CREATE TABLE moves (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        number INTEGER NOT NULL,
        move TEXT NOT NULL,
        played_at INTEGER NOT NULL,
        PRIMARY KEY (table_id, number)
    ) WITHOUT ROWID;
    CREATE TABLE host_codes (
        table_id TEXT PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
        hash TEXT NOT NULL UNIQUE,
        expires_at INTEGER NOT NULL
    );
    """,
    # The details gain fields that 1.0.0 cannot read. `table.stored` still reads the old ones.
    "ALTER TABLE tables RENAME COLUMN hosting TO details",
]


class DatabaseError(DiceNightError):
    """The data folder cannot be used."""


@contextmanager
def own(folder: Path) -> Iterator[None]:
    """Be the folder's one server. The system frees the lock however the process ends."""
    lock = FileLock(folder / "server.lock", blocking=False)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        lock.acquire()
    except Timeout:
        where = ""
        with suppress(OSError):
            where = f", at {address_file(folder).read_text('utf-8')}"
        raise DatabaseError(
            f"another Dice Night is already serving the tables in {folder}{where}"
        ) from None
    except OSError as error:
        raise DatabaseError(
            f"cannot keep tables in {folder} ({error.strerror}): name another folder with --data"
        ) from error
    try:
        yield
    finally:
        lock.release()


def address_file(folder: Path) -> Path:
    return folder / "server.address"


def open_as_owner(folder: Path) -> sqlite3.Connection:
    """Create or upgrade the database. Each migration happens whole or not at all."""
    path = folder / FILE_NAME
    if not path.exists():
        path.touch(_PRIVATE)
    with _opened(path) as (connection, version):
        connection.execute("PRAGMA journal_mode = WAL")
        for number, script in enumerate(MIGRATIONS[version:], version + 1):
            connection.executescript(
                f"BEGIN; {script}; PRAGMA application_id = {APPLICATION_ID};"
                f"PRAGMA user_version = {number}; COMMIT"
            )
        return connection


def open_as_guest(folder: Path, *, any_version: bool = False) -> sqlite3.Connection:
    """Open the database beside a server that may be running."""
    path = folder / FILE_NAME
    if not path.exists():
        raise DatabaseError(f"there are no tables in {folder} yet: 'dicenight serve' makes them")
    with _opened(path) as (connection, version):
        if version == len(MIGRATIONS) or any_version:
            return connection
        connection.close()
    with own(folder):
        return open_as_owner(folder)


def back_up(folder: Path, target: Path) -> None:
    """Copy one consistent moment of the database, even while it is being written."""
    if os.path.lexists(target):
        raise DatabaseError(f"{target} already exists: choose another name")
    with closing(open_as_guest(folder, any_version=True)) as source:
        try:
            with replacing(target, _PRIVATE) as draft, closing(sqlite3.connect(draft)) as copy:
                source.backup(copy)
                copy.execute("PRAGMA journal_mode = DELETE")
        except (sqlite3.Error, OSError) as error:
            cause = getattr(error, "strerror", None) or error
            raise DatabaseError(f"cannot write {target}: {cause}") from error


@contextmanager
def _opened(path: Path) -> Iterator[tuple[sqlite3.Connection, int]]:
    """The connection stays open unless the block fails. Nothing is written before the checks."""
    _refuse_a_stray_log(path)
    connection = None
    try:
        connection = sqlite3.connect(
            _name_for_sqlite(path), uri=True, isolation_level=None, check_same_thread=False
        )
        (owner,), (version,), (has_schema,) = (
            connection.execute(f"PRAGMA {name}").fetchone()
            for name in ("application_id", "user_version", "schema_version")
        )
        if version > len(MIGRATIONS):
            raise DatabaseError(f"{path} is from a newer Dice Night: upgrade to open it")
        if has_schema and owner != APPLICATION_ID:
            raise DatabaseError(f"{path} is not a Dice Night database")
        # A commit returns only once the disk has it. On a Mac that takes fullfsync.
        for setting in ("synchronous = FULL", "fullfsync = ON", "foreign_keys = ON"):
            connection.execute(f"PRAGMA {setting}")
        yield connection, version
    except BaseException as error:
        if connection:
            connection.close()
        if isinstance(error, sqlite3.Error):
            raise DatabaseError(f"cannot use {path}: {error}") from error
        raise


def _log_of(path: Path) -> Path:
    return path.with_name(f"{path.name}-wal")


def _name_for_sqlite(path: Path) -> str:
    """SQLite reads a database with a log only where it can make files, or if told it is frozen."""
    frozen = not os.access(path.parent, os.W_OK) and not _log_of(path).exists()
    return f"{path.absolute().as_uri()}?immutable=1" if frozen else str(path.absolute())


def _refuse_a_stray_log(path: Path) -> None:
    """SQLite would replay another database's log into a backup that has been put in its place."""
    log = _log_of(path)
    if not log.exists() or not log.stat().st_size:
        return
    with path.open("rb") as file:
        header = file.read(_JOURNAL_MODE_AT + 1)
    if header[_JOURNAL_MODE_AT:] == _WITHOUT_A_LOG:
        raise DatabaseError(
            f"{path} is a backup, and {log.name} beside it belongs to the database that it "
            "replaced: move the backup to an empty folder, and serve that"
        )
