"""Every statement that reads or writes a table. The server and the commands share them."""

import sqlite3
import time
from collections.abc import Iterable

from dicenight.games.moves import Move
from dicenight.server import codes
from dicenight.server.hosting import Hosting

Statement = tuple[str, tuple[object, ...]]

HOST_CODE_MINUTES = 15

_PLAYED_AT = """max(changed_at, coalesce(
    (SELECT played_at FROM moves WHERE table_id = id ORDER BY number DESC LIMIT 1), 0))"""


def put_table(hosting: Hosting) -> Statement:
    return (
        "INSERT INTO tables VALUES (?, ?, ?, ?) ON CONFLICT (id) "
        "DO UPDATE SET changed_at = excluded.changed_at, hosting = excluded.hosting",
        (hosting.id, hosting.code, int(time.time()), hosting.dumps()),
    )


def add_moves(table_id: str, after: int, moves: Iterable[Move]) -> list[Statement]:
    sql, now = "INSERT OR REPLACE INTO moves VALUES (?, ?, ?, ?)", int(time.time())
    return [(sql, (table_id, n, str(move), now)) for n, move in enumerate(moves, after + 1)]


def drop_moves(table_id: str, after: int) -> Statement:
    return "DELETE FROM moves WHERE table_id = ? AND number > ?", (table_id, after)


def drop_table(table_id: str) -> Statement:
    return "DELETE FROM tables WHERE id = ?", (table_id,)


def put_host_code(table_id: str, code: str) -> Statement:
    expires_at = int(time.time()) + 60 * HOST_CODE_MINUTES
    return "INSERT OR REPLACE INTO host_codes VALUES (?, ?, ?)", (
        table_id,
        codes.hashed(code),
        expires_at,
    )


def drop_host_code(table_id: str) -> Statement:
    return "DELETE FROM host_codes WHERE table_id = ?", (table_id,)


def table(connection: sqlite3.Connection, table_id: str) -> tuple[str, list[str]] | None:
    """The stored hosting and the moves."""
    row = connection.execute("SELECT hosting FROM tables WHERE id = ?", (table_id,)).fetchone()
    moves = connection.execute(
        "SELECT move FROM moves WHERE table_id = ? ORDER BY number", (table_id,)
    )
    return (row[0], [move for (move,) in moves]) if row else None


def checkpoint(connection: sqlite3.Connection) -> None:
    """SQLite waits for 1,000 pages of log, so a family's file could stay empty for weeks."""
    connection.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchall()


def count_tables(connection: sqlite3.Connection) -> int:
    return int(connection.execute("SELECT count(*) FROM tables").fetchone()[0])


def id_for_code(connection: sqlite3.Connection, code: str) -> str | None:
    row = connection.execute("SELECT id FROM tables WHERE code = ?", (code,)).fetchone()
    return row[0] if row else None


def id_for_host_code(connection: sqlite3.Connection, code: str) -> str | None:
    sql = "SELECT table_id FROM host_codes WHERE hash = ? AND expires_at > ?"
    row = connection.execute(sql, (codes.hashed(code), time.time())).fetchone()
    return row[0] if row else None


def latest_first(connection: sqlite3.Connection) -> list[tuple[str, str, int]]:
    """Each table's id and code, and when it was last played."""
    return connection.execute(
        f"SELECT id, code, {_PLAYED_AT} AS at FROM tables ORDER BY at DESC"
    ).fetchall()


def latest_with_bots(connection: sqlite3.Connection, most: int) -> list[str]:
    sql = f"SELECT id FROM tables WHERE instr(hosting, ?) ORDER BY {_PLAYED_AT} DESC LIMIT ?"
    return [table_id for (table_id,) in connection.execute(sql, ('"bot":', most))]
