"""Moves, undo and holds."""

from fastapi import Request, Response

from dicenight.server import schemas
from dicenight.server.routes.common import NEEDS_TOKEN, new_router, view_after
from dicenight.table.commands import MoveCommand
from dicenight.table.shapes import View

router = new_router()


@router.post("/api/tables/{id}/moves", response_model=View, openapi_extra=NEEDS_TOKEN)
async def make_move(id: str, body: schemas.MoveIn, request: Request) -> Response:
    """The answer comes once the move is on the disk. `set` moves are the host's."""
    command = MoveCommand(
        type="move", move=body.move, revision=body.revision, next=body.next, hold=body.hold
    )
    return await view_after(request, id, command)


@router.post("/api/tables/{id}/undo", response_model=View, openapi_extra=NEEDS_TOKEN)
async def undo_move(id: str, body: schemas.Revision, request: Request) -> Response:
    """Its player or the host: take back a choice or a typed roll, never the app's roll."""
    return await view_after(request, id, {"type": "undo", "revision": body.revision})


@router.delete("/api/tables/{id}/hold", response_model=View, openapi_extra=NEEDS_TOKEN)
async def let_go(id: str, request: Request) -> Response:
    """The holder or the host: let the game go on."""
    return await view_after(request, id, {"type": "let_go"})
