"""Run the application on uvicorn."""

import gc
import socket
import sys
from collections.abc import Callable
from contextlib import suppress

import uvicorn
from starlette.types import ASGIApp

from dicenight.web.limits import MAX_LISTENERS, MAX_MESSAGE
from dicenight.web.solver import interrupt_workers


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, ready: Callable[[], None]) -> None:
        super().__init__(config)
        self._ready = ready

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        # With thousands of sockets open, each collection pauses every table, and finds little.
        gc.freeze()
        gc.set_threshold(200_000)
        self._ready()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        interrupt_workers()  # Or stopping would wait for a long review.
        await super().shutdown(sockets)


def run(
    app: ASGIApp, listening: socket.socket, *, proxied: bool, ready: Callable[[], None]
) -> None:
    _allow_many_sockets()
    config = uvicorn.Config(
        app,
        lifespan="on",
        log_level="warning",
        access_log=False,  # A table's id is its key, and is in the path.
        server_header=False,
        proxy_headers=proxied,
        timeout_graceful_shutdown=2,
        timeout_keep_alive=75,
        ws_ping_interval=30,
        ws_max_size=MAX_MESSAGE,
        ws_per_message_deflate=False,  # Its buffers would be most of a listener's memory.
    )
    _Server(config, ready).run([listening])


def _allow_many_sockets() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 2 * MAX_LISTENERS if hard < 0 else min(2 * MAX_LISTENERS, hard)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
