"""The WebSocket at /api/tables/{id}/live. A device sends only its token, to say who it is."""

import asyncio
from contextlib import suppress

from fastapi import WebSocket, WebSocketDisconnect
from pydantic import BaseModel, ValidationError

from dicenight.server import limits
from dicenight.server.errors import NoSuchTableError, RefusedError, too_many
from dicenight.server.listeners import DELETED, Listener
from dicenight.server.room import Room
from dicenight.server.routes.common import room_for, services

# A close code is this plus the HTTP status that has the same meaning.
CLOSE = 4000
MAX_HELLOS = 100


class Hello(BaseModel):
    token: str | None


async def follow_table(id: str, socket: WebSocket) -> None:
    rooms = services(socket).rooms
    await socket.accept()
    try:
        room = await room_for(socket, id)
        if (
            len(room.listeners) >= limits.MAX_LISTENERS_PER_TABLE
            or rooms.listeners >= limits.MAX_LISTENERS
        ):
            raise too_many("too many devices are connected")
    except RefusedError as refusal:
        await _close(socket, refusal.status, str(refusal))
        return
    listener = Listener()
    room.listeners.add(listener)
    rooms.listeners += 1
    sender = asyncio.create_task(_send(socket, listener))
    try:
        room.publish()
        await _receive(socket, room, listener)
    finally:
        sender.cancel()
        rooms.listeners -= 1
        room.listeners.remove(listener)
        room.publish()


async def _send(socket: WebSocket, listener: Listener) -> None:
    # Starlette raises RuntimeError for a socket that has just been closed.
    with suppress(WebSocketDisconnect, RuntimeError):
        while (message := await listener.next()) is not DELETED:
            await socket.send_text(message)
        await _close(socket, NoSuchTableError().status, str(NoSuchTableError()))


async def _receive(socket: WebSocket, room: Room, listener: Listener) -> None:
    for _ in range(MAX_HELLOS):
        message = await socket.receive()
        if message["type"] == "websocket.disconnect":
            return
        try:
            hello = Hello.model_validate_json(message.get("text") or "")
        except ValidationError:
            await _close(socket, 422, 'the only message is {"token": ...}')
            return
        device = room.hosting.device_of(hello.token)
        if device != listener.device:
            listener.device = device
            room.publish()
    await _close(socket, 429, "too many messages")


async def _close(socket: WebSocket, status: int, cause: str) -> None:
    with suppress(WebSocketDisconnect, RuntimeError):
        await socket.close(CLOSE + status, cause.encode("ascii", "replace").decode()[:120])
