"""One table in memory. Every change is checked, saved, and only then made and broadcast."""

import asyncio
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import replace

from dicenight.games import events as ev
from dicenight.games.errors import IllegalMoveError
from dicenight.games.moves import THROW, Change, Keep, Move, Roll, Stop, parse_move
from dicenight.record import RecordError, Step
from dicenight.server import queries
from dicenight.server.errors import NoSuchTableError, RefusedError, conflict, forbidden
from dicenight.server.hosting import Hosting
from dicenight.server.listeners import DELETED, Listener
from dicenight.server.served import ServedTable
from dicenight.server.solver import Solver
from dicenight.server.store import Store
from dicenight.server.view import Presence, Viewer

BOT_RETRY_SECONDS = 2
_ENDINGS = (ev.Busted, ev.Scored, ev.Completed)


class Room:
    def __init__(self, table: ServedTable, store: Store, solver: Solver) -> None:
        self.table = table
        self.listeners: set[Listener] = set()
        self.used_at = time.monotonic()
        self._store, self._solver = store, solver
        self._lock = asyncio.Lock()
        self._held: int | None = None
        self._deleted = False
        self._bots: asyncio.Task[None] | None = None
        # The revision at which a bot chose to roll real dice, and so waits for a person.
        self._throw_for_bot: int | None = None
        self._viewer = Viewer()
        self.view = b""
        self.publish()

    @property
    def hosting(self) -> Hosting:
        return self.table.hosting

    @property
    def busy(self) -> bool:
        return bool(self.listeners or self._lock.locked() or (self._bots and not self._bots.done()))

    @asynccontextmanager
    async def changing(self) -> AsyncIterator[Hosting]:
        """One change at a time: this is what lets exactly one of simultaneous moves succeed."""
        async with self._lock:
            yield self._hosting_unless_deleted()

    async def save(self, hosting: Hosting, *also: queries.Statement) -> None:
        """Change the set-up or the seating. Call it while `changing`."""
        table = self.table
        if (hosting.setup, hosting.started) != (self.hosting.setup, self.hosting.started):
            hosting = replace(hosting, changes=hosting.changes + 1)
            table = await asyncio.to_thread(ServedTable, hosting, table.moves)
            table.events = ()
        await self._store.write(queries.put_table(hosting), *also)
        if self._held is not None and hosting.owners[self._held] != self.hosting.owners[self._held]:
            self._held = None
        if hosting.pace != self.hosting.pace:
            # A bot may be asleep at the old pace. With the lock held, none is in mid-move.
            self.stop_bots()
        table.hosting, self.table = hosting, table
        self.publish()

    async def play(
        self, token: str | None, revision: int, text: str, then: str | None, *, hold: bool
    ) -> None:
        async with self._lock:
            hosting = self._hosting_unless_deleted()
            device = hosting.require_device(token)
            self._require_current(revision)
            if self._held is not None:
                raise conflict(f"wait for {hosting.setup.names[self._held]} to find their dice")
            seat, move = self.table.state.to_move, parse_move(text)
            if isinstance(move, Change):
                hosting.require_host(token)
            elif seat is not None:
                await self._require_mover(device, seat, move)
            steps = self.table.plan(move, None if then is None else parse_move(then))
            if hold and not isinstance(steps[-1].move, Roll):
                raise IllegalMoveError("only a roll can hold the table")
            await self._advance(steps, held=seat if hold else None)

    async def undo(self, token: str | None, revision: int) -> None:
        async with self.changing() as hosting:
            hosting.require_device(token)
            self._require_current(revision)
            steps = self.table.plan_undo()
            seat = steps[0].before.to_move
            if seat is None or isinstance(steps[0].move, Change):
                hosting.require_host(token)
            else:
                hosting.require_owner_or_host(token, seat)
            hosting = replace(hosting, changes=hosting.changes + len(steps) + 1)
            kept = len(self.table.moves) - len(steps)
            await self._store.write(
                queries.put_table(hosting), queries.drop_moves(hosting.id, kept)
            )
            self.table.undo()
            self.table.hosting, self._held = hosting, None
            self.publish()

    async def let_go(self, token: str | None) -> None:
        async with self.changing() as hosting:
            hosting.require_device(token)
            if self._held is not None:
                hosting.require_owner_or_host(token, self._held)
                self._held = None
                self.publish()

    async def delete(self, token: str | None) -> None:
        async with self.changing() as hosting:
            hosting.require_host(token)
            await self._store.write(queries.drop_table(hosting.id))
            self._deleted = True
            for listener in self.listeners:
                listener.post(DELETED)

    def publish(self) -> None:
        """Send everyone the table as it now is, and let a bot move if it is its turn."""
        if self._deleted:
            return
        waits = self._throw_for_bot == self.table.revision
        devices = [listener.device for listener in self.listeners]
        self.view = self._viewer.view(self.table, Presence(devices, self._held, waits))
        message = f'{{"type":"view","view":{self.view.decode()}}}'
        for listener in self.listeners:
            listener.post(message)
        if self._bot_to_move() and (self._bots is None or self._bots.done()):
            self._bots = asyncio.create_task(self._play_bots())

    def stop_bots(self) -> None:
        if self._bots:
            self._bots.cancel()
            self._bots = None

    def _hosting_unless_deleted(self) -> Hosting:
        if self._deleted:
            raise NoSuchTableError()
        return self.hosting

    def _require_current(self, revision: int) -> None:
        if revision != self.table.revision:
            raise conflict(f"the table has moved on: it is at revision {self.table.revision}")
        if not self.hosting.started:
            raise conflict("the host has not started the game yet")

    async def _require_mover(self, device: int, seat: int, move: Move) -> None:
        table, bot = self.table, self.table.players[seat].bot
        if device != self.hosting.player_of(seat) or (bot and not table.real_dice):
            raise forbidden(f"it is {self.hosting.setup.names[seat]}'s turn")
        if not bot:
            return
        chose_to_roll = self._throw_for_bot == self.table.revision
        if isinstance(move, Keep | Stop) or not (
            chose_to_roll or await self._solver.bot_move(bot, table.state) == THROW
        ):
            raise forbidden("the computer makes its own choices")

    async def _advance(self, steps: Sequence[Step], held: int | None = None) -> None:
        moves = (step.move for step in steps)
        await self._store.write(*queries.add_moves(self.hosting.id, len(self.table.moves), moves))
        self.table.commit(steps)
        self._held = held
        self.publish()

    def _bot_to_move(self) -> str | None:
        seat = self.table.state.to_move
        waiting = self._held is not None or self._throw_for_bot == self.table.revision
        if seat is None or waiting or self._deleted or not self.hosting.started:
            return None
        return self.table.players[seat].bot

    async def _play_bots(self) -> None:
        while bot := self._bot_to_move():
            try:
                await self._play_bot(bot)
            except RefusedError:
                await asyncio.sleep(BOT_RETRY_SECONDS)
            except RecordError:
                return  # The record is as long as one may be.

    async def _play_bot(self, bot: str) -> None:
        revision = self.table.revision
        move = await self._solver.bot_move(bot, self.table.state)
        if move == THROW and self.table.real_dice:
            self._throw_for_bot = revision
            self.publish()
            return
        # The end of a turn takes longer to take in than a move within one.
        notable = any(isinstance(event, _ENDINGS) for event in self.table.events)
        await asyncio.sleep(self.hosting.pace * (2 if notable else 1))
        async with self._lock:
            if revision == self.table.revision and self._bot_to_move():
                await self._advance(self.table.plan(move))
