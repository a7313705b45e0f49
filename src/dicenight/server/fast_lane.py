"""Moves and live updates, which are nearly all the traffic, go round FastAPI's layers.

Those layers cost more than the move does. A move that is not well formed, or comes in pieces, goes
on to FastAPI's route for it, which explains what is wrong and which puts it in the schema.
"""

import re

from pydantic import ValidationError
from starlette.requests import Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocket

from dicenight.server.problems import REFUSALS, as_json
from dicenight.server.routes.live import follow_table
from dicenight.server.routes.play import played
from dicenight.server.schemas import MoveIn

_BUSY_ROUTES = re.compile(r"/api/tables/([^/]+)/(moves|live)")


class FastLane:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        route = _BUSY_ROUTES.fullmatch(scope.get("path", ""))
        if route and route[2] == "live" and scope["type"] == "websocket":
            await follow_table(route[1], WebSocket(scope, receive, send))
        elif route and route[2] == "moves" and scope.get("method") == "POST":
            await self._move(route[1], scope, receive, send)
        else:
            await self._app(scope, receive, send)

    async def _move(self, table_id: str, scope: Scope, receive: Receive, send: Send) -> None:
        request = Request(scope)
        try:
            message = await receive()
            whole = b"" if message.get("more_body") else message.get("body", b"")
            move = MoveIn.model_validate_json(whole)
            view = await played(table_id, move, request)
        except ValidationError:
            await self._app(scope, _after(message, receive), send)
            return
        except REFUSALS as error:
            await (await as_json(request, error))(scope, receive, send)
            return
        headers = [(b"content-type", b"application/json"), (b"content-length", b"%d" % len(view))]
        await send({"type": "http.response.start", "status": 200, "headers": headers})
        await send({"type": "http.response.body", "body": view})


def _after(first: Message, receive: Receive) -> Receive:
    """`receive`, with a message put back."""
    unread = [first]

    async def again() -> Message:
        return unread.pop() if unread else await receive()

    return again
