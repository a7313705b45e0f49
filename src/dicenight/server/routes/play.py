"""Moves, undo and holds."""

from fastapi import Request, Response

from dicenight.server import schemas
from dicenight.server.routes.common import NEEDS_TOKEN, new_router, room_for, token_of, view_reply

router = new_router()


@router.post("/api/tables/{id}/moves", response_model=schemas.View, openapi_extra=NEEDS_TOKEN)
async def make_move(id: str, body: schemas.MoveIn, request: Request) -> Response:
    """The answer comes once the move is on the disk. `set` moves are the host's."""
    return Response(await played(id, body, request), media_type="application/json")


async def played(table_id: str, body: schemas.MoveIn, request: Request) -> bytes:
    room, token = await room_for(request, table_id), token_of(request)
    await room.play(token, body.revision, body.move, body.next, hold=body.hold)
    return room.view


@router.post("/api/tables/{id}/undo", response_model=schemas.View, openapi_extra=NEEDS_TOKEN)
async def undo_move(id: str, body: schemas.Revision, request: Request) -> Response:
    """Its player or the host: take back a choice or a typed roll, never the app's roll."""
    room = await room_for(request, id)
    await room.undo(token_of(request), body.revision)
    return view_reply(room)


@router.delete("/api/tables/{id}/hold", response_model=schemas.View, openapi_extra=NEEDS_TOKEN)
async def let_go(id: str, request: Request) -> Response:
    """The holder or the host: let the game go on."""
    room = await room_for(request, id)
    await room.let_go(token_of(request))
    return view_reply(room)
