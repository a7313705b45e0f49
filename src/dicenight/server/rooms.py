"""All the tables: on disk always, and in memory while they are in use."""

import asyncio
import logging
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from http import HTTPStatus

from dicenight.games.moves import Move
from dicenight.server import codes, queries
from dicenight.server.errors import NoSuchTableError, RefusedError, conflict
from dicenight.server.hosting import Hosting
from dicenight.server.listeners import HEARTBEAT_SECONDS
from dicenight.server.room import Room
from dicenight.server.served import ServedTable
from dicenight.server.solver import Solver
from dicenight.server.store import Store

IDLE_SECONDS = 300
CHECKPOINT_SECONDS = 60
# Bots play until a person must, so only the latest tables can have been cut off.
# Any other wakes when it is next opened.
BOT_TABLES_RESUMED = 1000

_log = logging.getLogger(__name__)


class Rooms:
    def __init__(self, store: Store, solver: Solver, max_tables: int) -> None:
        self.listeners = 0
        self._store, self._solver, self._max_tables = store, solver, max_tables
        self._open: dict[str, Room] = {}
        self._loading: dict[str, asyncio.Task[Room]] = {}
        self._tables = 0
        self._chores: list[asyncio.Task[None]] = []

    async def start(self) -> None:
        self._tables = await self._store.read(queries.count_tables)
        chores = (self._resume_bots, self._tick, self._checkpoint)
        self._chores = [asyncio.create_task(chore()) for chore in chores]

    def stop(self) -> None:
        for chore in self._chores:
            chore.cancel()
        for room in self._open.values():
            room.stop_bots()

    async def get(self, table_id: str) -> Room:
        room = self._open.get(table_id)
        if room is None:
            # Two requests must never each load their own copy of one table.
            if table_id not in self._loading:
                self._loading[table_id] = asyncio.create_task(self._load(table_id))
            room = await asyncio.shield(self._loading[table_id])
        room.used_at = time.monotonic()
        return room

    async def with_code(self, code: str) -> str:
        table_id = await self._store.read(queries.id_for_code, codes.tidy(code))
        if table_id is None:
            raise RefusedError(HTTPStatus.NOT_FOUND, "no table has that code")
        return table_id

    async def create(self, hosting: Hosting, moves: Sequence[Move] = ()) -> Room:
        table, statements = await self._prepare(hosting, moves)
        await self._store.write(*statements)
        return self._admit(table)

    async def rematch(self, room: Room, token: str | None) -> Room:
        """Asking twice gives the same table, unless that has been deleted."""
        async with room.changing() as hosting:
            hosting.require_host(token)
            if not any(room.table.state.places):
                raise conflict("a rematch comes after the game")
            if hosting.rematch:
                with suppress(NoSuchTableError):
                    return await self.get(hosting.rematch)
            table, statements = await self._prepare(hosting.for_rematch(), ())
            await room.save(replace(hosting, rematch=table.hosting.id), *statements)
            return self._admit(table)

    async def recover(self, code: str, token: str) -> Room:
        """Spend a host code from `dicenight tables`, making this token its table's host."""
        code = codes.tidy(code)
        if table_id := await self._store.read(queries.id_for_host_code, code):
            room = await self.get(table_id)
            async with room.changing() as hosting:
                # Another request may have spent it while this one waited.
                if await self._store.read(queries.id_for_host_code, code):
                    await room.save(hosting.with_host(token), queries.drop_host_code(table_id))
                    return room
        raise RefusedError(HTTPStatus.NOT_FOUND, "that host code is wrong, used or too old")

    async def delete(self, room: Room, token: str | None) -> None:
        await room.delete(token)
        self._open.pop(room.hosting.id, None)
        self._tables -= 1

    def forget_idle(self, now: float) -> None:
        for table_id, room in list(self._open.items()):
            if room.busy:
                room.used_at = now
            elif now - room.used_at > IDLE_SECONDS:
                del self._open[table_id]

    async def _prepare(
        self, hosting: Hosting, moves: Sequence[Move]
    ) -> tuple[ServedTable, list[queries.Statement]]:
        if self._tables >= self._max_tables:
            cause = f"this server holds its limit of {self._max_tables:,} tables: delete some first"
            raise RefusedError(HTTPStatus.INSUFFICIENT_STORAGE, cause)
        while await self._store.read(queries.id_for_code, hosting.code):
            hosting = replace(hosting, code=codes.new_code(codes.TABLE_CODE))
        table = await asyncio.to_thread(ServedTable, hosting, moves)
        return table, [queries.put_table(hosting), *queries.add_moves(hosting.id, 0, moves)]

    def _admit(self, table: ServedTable) -> Room:
        self._tables += 1
        room = self._open[table.hosting.id] = Room(table, self._store, self._solver)
        return room

    async def _load(self, table_id: str) -> Room:
        try:
            stored = await self._store.read(queries.table, table_id)
            if stored is None:
                raise NoSuchTableError()
            try:
                table = await asyncio.to_thread(ServedTable, Hosting.loads(stored[0]), stored[1])
            except (ValueError, TypeError, KeyError) as error:
                _log.error("A stored table is damaged: %s", error)
                cause = "this table is damaged on the server's disk: restore a backup"
                raise RefusedError(HTTPStatus.SERVICE_UNAVAILABLE, cause) from error
            room = self._open[table_id] = Room(table, self._store, self._solver)
            return room
        finally:
            del self._loading[table_id]

    async def _resume_bots(self) -> None:
        for table_id in await self._store.read(queries.latest_with_bots, BOT_TABLES_RESUMED):
            with suppress(RefusedError):
                await self.get(table_id)

    async def _checkpoint(self) -> None:
        while True:
            with suppress(RefusedError):
                await self._store.read(queries.checkpoint)
            await asyncio.sleep(CHECKPOINT_SECONDS)

    async def _tick(self) -> None:
        while True:
            await asyncio.sleep(HEARTBEAT_SECONDS)
            self.forget_idle(time.monotonic())
            for room in self._open.values():
                for listener in room.listeners:
                    listener.beat()
