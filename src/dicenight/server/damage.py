"""Checks for a damaged database, and for a full disk under one."""

import shutil
import sqlite3
from pathlib import Path

# A larger file would hold up the start, so only the ends of its tables are read.
CHECKED_WHOLE_BYTES = 128 * 2**20
# With less than this free, a failure of the disk is put down to its being full.
_ALMOST_NOTHING = 2**20
_DISK_TROUBLE = (sqlite3.SQLITE_IOERR, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_READONLY)

# SQLite has no checksums: its own check passes a page whose text has been overwritten.
_UNREADABLE_TABLES = """SELECT count(*) FROM (
    SELECT id FROM tables WHERE NOT json_valid(details) OR instr(CAST(details AS BLOB), x'00')
    UNION SELECT table_id FROM moves GROUP BY table_id
        HAVING max(number) != count(*) OR max(instr(CAST(move AS BLOB), x'00'))
        OR table_id NOT IN (SELECT id FROM tables))"""
_UNREADABLE_ALBUM = """SELECT 1
    FROM (SELECT details FROM groups UNION ALL SELECT entry FROM group_tables)
    WHERE NOT json_valid(details) OR instr(CAST(details AS BLOB), x'00')"""


class DamageError(sqlite3.DatabaseError):
    """Damage that a check found, as SQLite would have raised it on meeting it."""

    sqlite_errorcode = sqlite3.SQLITE_CORRUPT


def check_quickly(connection: sqlite3.Connection) -> None:
    """Raises a `sqlite3.Error` for broken pages, in a time that does not grow with the file."""
    (pages,), (page_size,) = (
        connection.execute(f"PRAGMA {name}").fetchone() for name in ("page_count", "page_size")
    )
    if pages * page_size <= CHECKED_WHOLE_BYTES:
        _check_pages(connection, "quick_check")
        return
    for table, column in (("tables", "id"), ("tables", "code"), ("moves", "table_id")):
        for order in ("ASC", "DESC"):
            connection.execute(
                f"SELECT * FROM {table} ORDER BY {column} {order} LIMIT 1"
            ).fetchall()


def check_thoroughly(connection: sqlite3.Connection) -> None:
    """Raises a `sqlite3.Error` for a broken page or index, garbled details or a missing move."""
    _check_pages(connection, "integrity_check")
    (unreadable,) = connection.execute(_UNREADABLE_TABLES).fetchone()
    if unreadable:
        raise DamageError(f"{unreadable} of its tables cannot be read")
    if has_albums(connection) and connection.execute(_UNREADABLE_ALBUM).fetchone():
        raise DamageError("one of its albums cannot be read")


def has_albums(connection: sqlite3.Connection) -> bool:
    """A database that an older release wrote does not."""
    return bool(connection.execute("SELECT 1 FROM sqlite_master WHERE name = 'groups'").fetchone())


def code_of(error: BaseException) -> int:
    """SQLite's primary result code, which is the low byte of its extended one. Otherwise 0."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def is_damage(error: BaseException) -> bool:
    return code_of(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def is_full_disk(error: BaseException, folder: Path) -> bool:
    """SQLite says only "disk I/O error" when it has no room for its side files."""
    if code_of(error) == sqlite3.SQLITE_FULL:
        return True
    try:
        return code_of(error) in _DISK_TROUBLE and shutil.disk_usage(folder).free < _ALMOST_NOTHING
    except OSError:
        return False


def _check_pages(connection: sqlite3.Connection, pragma: str) -> None:
    (verdict,) = connection.execute(f"PRAGMA main.{pragma}(1)").fetchall()[0]
    if verdict != "ok":
        raise DamageError(verdict.splitlines()[-1])
