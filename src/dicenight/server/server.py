"""Run the application on uvicorn."""

import asyncio
import gc
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from types import FrameType
from typing import Any

import uvicorn
from starlette.types import ASGIApp
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from dicenight.server.limits import MAX_LISTENERS, MAX_MESSAGE
from dicenight.server.network import listen
from dicenight.server.solver import Solver

# A phone whose traffic has stalled shows as away within the sum of these.
PING_SECONDS = 6
PONG_SECONDS = 7


class _WebSocket(WebSocketsSansIOProtocol):
    def keepalive_timeout(self) -> None:
        """uvicorn would first wait to send its backlog, which a stalled phone never takes."""
        super().keepalive_timeout()
        self.transport.abort()


class _Server(uvicorn.Server):
    def __init__(
        self,
        config: uvicorn.Config,
        listening: socket.socket,
        solver: Solver,
        ready: Callable[[], None],
    ) -> None:
        super().__init__(config)
        self._listening, self._solver, self._ready = listening, solver, ready
        self._address = listening.getsockname()[:2]

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        asyncio.get_running_loop().set_exception_handler(report_unless_a_hang_up)
        await super().startup([self._listening])
        # With thousands of sockets open, each collection pauses every table, and finds little.
        gc.freeze()
        gc.set_threshold(200_000)
        # Closing the terminal stops the server as Ctrl-C does, unless it runs under nohup.
        if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) == signal.SIG_DFL:
            signal.signal(signal.SIGHUP, lambda *_: signal.raise_signal(signal.SIGINT))
        self._ready()

    async def on_tick(self, counter: int) -> bool:
        # On Windows, asyncio closes the listening socket if a phone hangs up while connecting.
        if self._listening.fileno() == -1:
            self._listening = listen(*self._address)
            loop = asyncio.get_running_loop()
            self.servers.append(await loop.create_server(self._protocol, sock=self._listening))
        return await super().on_tick(counter)

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        super().handle_exit(sig, frame)
        self.force_exit = False  # A second Ctrl-C would skip closing the database.

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._solver.interrupt()
        await super().shutdown(sockets)

    def _protocol(self) -> asyncio.Protocol:
        protocol: Callable[..., asyncio.Protocol] = self.config.http_protocol_class
        return protocol(self.config, self.server_state, self.lifespan.state)


def run(
    app: ASGIApp,
    listening: socket.socket,
    solver: Solver,
    *,
    proxied: bool,
    ready: Callable[[], None],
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
        ws=_WebSocket,
        ws_ping_interval=PING_SECONDS,
        ws_ping_timeout=PONG_SECONDS,
        ws_max_size=MAX_MESSAGE,
        ws_per_message_deflate=False,  # Its buffers would be most of a listener's memory.
    )
    _Server(config, listening, solver, ready).run()


def report_unless_a_hang_up(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    """On Windows, asyncio reports a connection that a phone has dropped, with a traceback."""
    dropped = isinstance(context.get("exception"), ConnectionError)
    in_asyncio = any(place in context["message"] for place in ("_Proactor", "Accept failed"))
    if not (dropped and in_asyncio):
        loop.default_exception_handler(context)


def _allow_many_sockets() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 2 * MAX_LISTENERS if hard < 0 else min(2 * MAX_LISTENERS, hard)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
