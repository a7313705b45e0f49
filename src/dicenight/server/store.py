"""The database, off the event loop. Writes that arrive together share one flush to the disk."""

import asyncio
import logging
import sqlite3
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Concatenate, ParamSpec, TypeVar

from dicenight.games.errors import DiceNightError
from dicenight.messages import message
from dicenight.server.errors import FullError, UnavailableError
from dicenight.server.queries import Statement

P = ParamSpec("P")
T = TypeVar("T")

_log = logging.getLogger(__name__)


class Store:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection
        self._thread = ThreadPoolExecutor(1, "database")
        self._waiting: list[tuple[Sequence[Statement], asyncio.Future[None]]] = []
        self._flusher: asyncio.Task[None] | None = None

    async def read(
        self,
        query: Callable[Concatenate[sqlite3.Connection, P], T],
        *arguments: P.args,
        **keywords: P.kwargs,
    ) -> T:
        try:
            return await asyncio.wrap_future(
                self._thread.submit(query, self._connection, *arguments, **keywords)
            )
        except sqlite3.Error as error:
            raise _refusal(error) from error

    async def write(self, *statements: Statement) -> None:
        """Returns once all of them are on the disk, or raises with none of them made."""
        saved = asyncio.get_running_loop().create_future()
        self._waiting.append((statements, saved))
        if self._flusher is None or self._flusher.done():
            self._flusher = asyncio.create_task(self._flush())
        await saved

    async def close(self) -> None:
        if self._flusher:
            await self._flusher
        self._thread.shutdown()
        self._connection.close()

    async def _flush(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            writes = [statements for statements, _ in batch]
            errors = await asyncio.get_running_loop().run_in_executor(
                self._thread, self._commit, writes
            )
            for (_, saved), error in zip(batch, errors, strict=True):
                if saved.done():
                    continue
                if error:
                    saved.set_exception(_refusal(error))
                else:
                    saved.set_result(None)

    def _commit(self, writes: list[Sequence[Statement]]) -> list[Exception | None]:
        try:
            with self._connection:
                self._connection.execute("BEGIN IMMEDIATE")
                for statements in writes:
                    for sql, values in statements:
                        self._connection.execute(sql, values)
        except Exception as error:
            if len(writes) == 1 or _code(error) == sqlite3.SQLITE_BUSY:
                return [error] * len(writes)
            # One table's trouble must not refuse another's move.
            return [self._commit([statements])[0] for statements in writes]
        return [None] * len(writes)


def _code(error: Exception) -> int:
    """SQLite's primary result code is the low byte of its extended one."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def _refusal(error: Exception) -> DiceNightError:
    _log.error("The database failed: %s", error)
    if _code(error) == sqlite3.SQLITE_FULL:
        return FullError(
            message(
                "disk_full",
                "The server's disk is full, so nothing was changed: make room and try again.",
            )
        )
    if _code(error) == sqlite3.SQLITE_BUSY:
        return UnavailableError(
            message(
                "database_held",
                "Another program is holding the server's database: close it and try again.",
            )
        )
    # A write whose flush failed may still be found in the log after a restart.
    return UnavailableError(
        message(
            "disk_failed",
            "The server cannot use its disk ({detail}), so this may not have been saved.",
            detail=str(error),
        )
    )
