"""Slow work, in other processes, so that it never stalls a table."""

import asyncio
import os
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from http import HTTPStatus
from importlib import import_module
from typing import ParamSpec, TypeVar

from dicenight import bots
from dicenight.games import State
from dicenight.games.moves import Move
from dicenight.server.errors import RefusedError, too_many
from dicenight.server.limits import MAX_WAITING_JOBS
from dicenight.workers import interrupt_workers, new_pool

P = ParamSpec("P")
T = TypeVar("T")


def _settle_in() -> None:
    """Give way to the server, and load the odds before they are asked for."""
    if hasattr(os, "nice"):
        os.nice(10)
    import_module("dicenight.server.jobs")


class Worker:
    """One process, started when first needed and again if it dies."""

    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None
        self._waiting = 0

    async def run(self, job: Callable[P, T], *arguments: P.args, **keywords: P.kwargs) -> T:
        if self._waiting >= MAX_WAITING_JOBS:
            raise too_many("the server is busy working out odds: try again in a moment")
        if self._pool is None:
            self._pool = new_pool(1, _settle_in)
        pool = self._pool
        self._waiting += 1
        try:
            return await asyncio.wrap_future(pool.submit(job, *arguments, **keywords))
        except BrokenExecutor as error:
            if self._pool is pool:
                self._pool = None
            cause = "working out the odds was interrupted: try again"
            raise RefusedError(HTTPStatus.SERVICE_UNAVAILABLE, cause) from error
        finally:
            self._waiting -= 1

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)


class Solver:
    """Hints and bots have a worker to themselves, so that they never queue behind the rest."""

    def __init__(self) -> None:
        self.quick, self.slow, self.lab = Worker(), Worker(), Worker()

    async def bot_move(self, bot: str, state: State) -> Move:
        if bot == "master" and len(state.legal()) > 1:
            return await self.quick.run(bots.choose, bot, state)
        return bots.choose(bot, state)

    def close(self) -> None:
        interrupt_workers()
        for worker in (self.quick, self.slow, self.lab):
            worker.close()
