"""Slow work, in other processes, so that it never stalls a table."""

import asyncio
import os
import pickle
import signal
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from importlib import import_module
from typing import Any, Literal, TypeVar

from dicenight import bots
from dicenight.games import State
from dicenight.games.moves import Move
from dicenight.messages import message
from dicenight.server.errors import BusyError, UnavailableError
from dicenight.server.limits import MAX_WAITING_JOBS
from dicenight.workers import interrupt_workers, new_pool

T = TypeVar("T")

# Hints and bots are "quick", so that they never queue behind the rest.
Lane = Literal["quick", "lab", "slow"]


@dataclass
class _Job:
    """Everyone who asks for the same work waits for one `answer`."""

    size: int
    answer: asyncio.Future[Any]
    askers: int = 0


class Worker:
    """One process, started when first needed and again if it dies. The smallest job goes first.

    If `stoppable`, a running job that nobody waits for any longer is ended with its process.
    """

    def __init__(self, *, stoppable: bool = False) -> None:
        self._stoppable = stoppable
        self._pool: ProcessPoolExecutor | None = None
        self._pid: int | None = None
        self._jobs: dict[bytes, _Job] = {}
        self._running: _Job | None = None
        self._runner: asyncio.Task[None] | None = None
        self._closed = False

    async def run(self, job: Callable[..., T], *arguments: object, size: int = 0) -> T:
        work = pickle.dumps((job, arguments))
        if work not in self._jobs:
            if len(self._jobs) >= MAX_WAITING_JOBS:
                raise BusyError(
                    message(
                        "solver_busy", "The server is busy working out odds: try again in a moment."
                    )
                )
            self._jobs[work] = _Job(size, asyncio.get_running_loop().create_future())
        shared = self._jobs[work]
        if self._runner is None or self._runner.done():
            self._runner = asyncio.create_task(self._run_all())
        shared.askers += 1
        try:
            answer: T = await asyncio.shield(shared.answer)
            return answer
        finally:
            shared.askers -= 1
            if not shared.askers and not shared.answer.done():
                self._abandon(work)

    def close(self) -> None:
        """Whoever still waits is refused."""
        self._closed = True

    def join(self) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)

    def _abandon(self, work: bytes) -> None:
        job = self._jobs.pop(work)
        job.answer.cancel()
        if job is self._running and self._stoppable and self._pid:
            with suppress(OSError):
                os.kill(self._pid, signal.SIGTERM)

    async def _run_all(self) -> None:
        while self._jobs:
            work, job = min(self._jobs.items(), key=lambda entry: entry[1].size)
            self._running = job
            settle: Callable[[Any], None]
            try:
                outcome, settle = await self._attempt(work, job), job.answer.set_result
            except Exception as error:
                outcome, settle = error, job.answer.set_exception
            self._running = None
            if not job.answer.done():
                del self._jobs[work]
                settle(outcome)

    async def _attempt(self, work: bytes, job: _Job) -> Any:
        """The process may have died while it was idle, so a job gets a second one."""
        for _ in range(2):
            with suppress(BrokenExecutor):
                pool = None if self._closed else await self._started()
                if pool is None or job.answer.done():
                    break
                return await asyncio.wrap_future(pool.submit(_do, work))
            self._pool = self._pid = None
        raise UnavailableError(
            message("solver_interrupted", "Working out the odds was interrupted: try again.")
        )

    async def _started(self) -> ProcessPoolExecutor:
        if self._pool is None:
            self._pool = new_pool(1, _settle_in)
            self._pid = await asyncio.wrap_future(self._pool.submit(os.getpid))
        return self._pool


class Solver:
    def __init__(self) -> None:
        self.lanes: dict[Lane, Worker] = {
            "quick": Worker(),
            "lab": Worker(),
            "slow": Worker(stoppable=True),
        }

    async def bot_move(self, bot: str, state: State) -> Move:
        if bots.needs_solver(bot, state):
            return await self.lanes["quick"].run(bots.choose, bot, state)
        return bots.choose(bot, state)

    def interrupt(self) -> None:
        """End all work, so that stopping the server does not wait for a long review."""
        for worker in self.lanes.values():
            worker.close()
        interrupt_workers()

    def close(self) -> None:
        self.interrupt()
        for worker in self.lanes.values():
            worker.join()


def _settle_in() -> None:
    """Give way to the server, and load the odds before they are asked for."""
    if hasattr(os, "nice"):
        os.nice(10)
    import_module("dicenight.analysis.table_answers")


def _do(work: bytes) -> object:
    job, arguments = pickle.loads(work)
    return job(*arguments)
