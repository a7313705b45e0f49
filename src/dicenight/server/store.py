"""The database, off the event loop. Writes that arrive together share one flush to the disk."""

import asyncio
import logging
import sqlite3
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from itertools import count
from pathlib import Path
from typing import Concatenate, ParamSpec, TypeVar

from dicenight.games.errors import DiceNightError
from dicenight.messages import message
from dicenight.server import backups, damage, database, queries
from dicenight.server.errors import FullError, UnavailableError
from dicenight.server.queries import Statement
from dicenight.server.watch import Watch

P = ParamSpec("P")
T = TypeVar("T")

WATCH_SECONDS = 1
# The log is copied into the database file this often, or after this many writes.
CHECKPOINT_SECONDS = 60
CHECKPOINT_WRITES = 500

_FILES_LOST = message(
    "files_lost",
    "The server's files were deleted, moved or replaced, so nothing more can be saved: "
    "its terminal says what to do.",
)
_log = logging.getLogger(__name__)


class Store:
    """Once its files are found to be lost it refuses every write, but can still be read."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection
        self._path = Path(connection.execute("PRAGMA database_list").fetchone()[2])
        self._watch, self._lost = Watch(self._path), False
        self._thread = ThreadPoolExecutor(1, "database")
        self._waiting: list[tuple[Sequence[Statement], asyncio.Future[None]]] = []
        self._writes_until_checkpoint = CHECKPOINT_WRITES
        self._checkpointing = self._wipe_due = False
        self._checkpoint_awaited: list[asyncio.Event] = []
        self._flusher: asyncio.Task[None] | None = None
        self._chores = asyncio.create_task(self._watch_and_checkpoint())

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
            raise _refusal(error, self._path.parent) from error

    async def write(self, *statements: Statement) -> None:
        """Returns once all of them are on the disk, or raises with none of them made."""
        saved = asyncio.get_running_loop().create_future()
        self._waiting.append((statements, saved))
        self._start_flushing()
        await saved

    async def wipe(self) -> None:
        """Leave no trace of deleted rows: now or, if a reader is in the way, once it has gone."""
        done = asyncio.Event()
        self._checkpoint_awaited.append(done)
        self._writes_until_checkpoint = 0
        self._start_flushing()
        await done.wait()

    def require_files(self) -> None:
        """Raises `UnavailableError` if nothing can be saved any more."""
        if not self._has_files():
            raise UnavailableError(_FILES_LOST)

    async def close(self) -> None:
        self._chores.cancel()
        if self._flusher:
            await self._flusher
        self._has_files()  # The last chance of a rescue.
        self._thread.shutdown()
        if self._watch.written_over():
            self._close_without_a_checkpoint()
        self._connection.close()

    def _has_files(self) -> bool:
        """It runs on the event loop: the other thread would wait for the GIL after each `stat`."""
        if not self._lost and not self._checkpointing and (change := self._watch.change()):
            self._lost = True
            _log.error("%s, so every move is now refused.", change)
            self._thread.submit(self._rescue)
        return not self._lost

    def _rescue(self) -> None:
        advice = "Stop this server, put a backup in an empty folder, and serve that with --data."
        if self._watch.written_over():
            _log.error(advice)
            return
        try:
            folder = backups.rescue(self._connection, self._path.parent)
        except (DiceNightError, OSError) as error:
            _log.error("The tables could not be rescued (%s). %s", error, advice)
        else:
            _log.error("No move is lost. Stop this server, and start it with --data %s", folder)

    def _close_without_a_checkpoint(self) -> None:
        """The last connection to close copies the log into the file, unless it is read-only."""
        name = f"{self._path.as_uri()}?mode=ro"
        with suppress(sqlite3.Error), closing(sqlite3.connect(name, uri=True)) as last:
            with suppress(sqlite3.Error):
                last.execute("PRAGMA schema_version").fetchall()
            self._connection.close()

    async def _watch_and_checkpoint(self) -> None:
        for seconds in count(0, WATCH_SECONDS):
            if self._has_files() and seconds % CHECKPOINT_SECONDS == 0:
                self._writes_until_checkpoint = 0
                self._start_flushing()
            await asyncio.sleep(WATCH_SECONDS)

    def _start_flushing(self) -> None:
        if self._flusher is None or self._flusher.done():
            self._flusher = asyncio.create_task(self._flush())

    async def _flush(self) -> None:
        while self._waiting or self._writes_until_checkpoint <= 0:
            if self._writes_until_checkpoint <= 0:
                await self._checkpoint()
                continue
            batch, self._waiting = self._waiting, []
            self._writes_until_checkpoint -= len(batch)
            refusals = await self._save([statements for statements, _ in batch])
            for (_, saved), refusal in zip(batch, refusals, strict=True):
                if saved.done():
                    continue
                if refusal:
                    saved.set_exception(refusal)
                else:
                    saved.set_result(None)

    async def _save(self, writes: list[Sequence[Statement]]) -> list[DiceNightError | None]:
        if self._has_files():
            loop = asyncio.get_running_loop()
            errors = await loop.run_in_executor(self._thread, self._commit, writes)
            if self._has_files():
                return [_refusal(error, self._path.parent) if error else None for error in errors]
        return [UnavailableError(_FILES_LOST) for _ in writes]

    async def _checkpoint(self) -> None:
        self._writes_until_checkpoint = CHECKPOINT_WRITES
        awaited, self._checkpoint_awaited = self._checkpoint_awaited, []
        self._wipe_due |= bool(awaited)
        if self._has_files():
            self._checkpointing = True
            with suppress(DiceNightError):
                if self._wipe_due:
                    self._wipe_due = not await self.read(queries.wipe)
                else:
                    await self.read(queries.checkpoint)
            self._watch.accept_checkpoint()
            self._checkpointing = False
        for done in awaited:
            done.set()

    def _commit(self, writes: list[Sequence[Statement]]) -> list[Exception | None]:
        try:
            with self._connection:
                self._connection.execute("BEGIN IMMEDIATE")
                for statements in writes:
                    for sql, values in statements:
                        self._connection.execute(sql, values)
        except Exception as error:
            if len(writes) == 1 or damage.code_of(error) == sqlite3.SQLITE_BUSY:
                return [error] * len(writes)
            # One table's trouble must not refuse another's move.
            return [self._commit([statements])[0] for statements in writes]
        return [None] * len(writes)


def _refusal(error: Exception, folder: Path) -> DiceNightError:
    if damage.is_damage(error):
        _log.error("%s", database.failure(error, folder))
        return UnavailableError(
            message("database_damaged", "The server's database is damaged: restore a backup.")
        )
    _log.error("The database failed: %s", error)
    if damage.is_full_disk(error, folder):
        return FullError(
            message(
                "disk_full",
                "The server's disk is full, so nothing was changed: make room and try again.",
            )
        )
    if damage.code_of(error) == sqlite3.SQLITE_BUSY:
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
