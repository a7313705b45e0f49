"""Joining, claiming and handing over seats. These routes name a seat by its place."""

from fastapi import Request, Response

from dicenight.server import codes, schemas
from dicenight.server.routes.common import (
    MAY_HAVE_TOKEN,
    NEEDS_TOKEN,
    new_router,
    obey,
    pass_for,
    room_for,
    table_for,
    token_of,
    view_after,
)
from dicenight.table.commands import Command, EditCommand
from dicenight.table.shapes import View
from dicenight.table.shared import SharedTable

router = new_router()

_SEAT = "/api/tables/{id}/seats/{seat}"


@router.post("/api/tables/{id}/seats", status_code=201, openapi_extra=MAY_HAVE_TOKEN)
async def join_table(id: str, body: schemas.PlayerIn, request: Request) -> schemas.SeatPass:
    """While players gather: add a seat and claim it. Bots and handicaps are the host's to give."""
    table, token = await _sit_down(request, id, {"type": "join", "player": body.model_dump()})
    return schemas.SeatPass(seat=len(table.seating.seats) - 1, **dict(pass_for(table, token)))


@router.post(f"{_SEAT}/claim", openapi_extra=MAY_HAVE_TOKEN)
async def claim_seat(id: str, seat: int, request: Request) -> schemas.SeatPass:
    """Take a free seat, and get a token. With a token from this table, it holds one seat more."""
    seat_id = await _seat_id(request, id, seat)
    table, token = await _sit_down(request, id, {"type": "claim", "seat": seat_id})
    return schemas.SeatPass(seat=table.seating.place_of(seat_id), **dict(pass_for(table, token)))


@router.delete(f"{_SEAT}/claim", response_model=View, openapi_extra=NEEDS_TOKEN)
async def release_seat(id: str, seat: int, request: Request) -> Response:
    """Its owner or the host: the seat goes back to the host, and may be claimed again."""
    seat_id = await _seat_id(request, id, seat)
    return await view_after(request, id, {"type": "release", "seat": seat_id})


@router.patch(_SEAT, response_model=View, openapi_extra=NEEDS_TOKEN)
async def change_player(id: str, seat: int, body: schemas.PlayerIn, request: Request) -> Response:
    """Its owner: the name and looks. The host: those, the bot, and handicaps while gathering.

    A field left out stays as it is, and `null` clears it.
    """
    seat_id, player = await _seat_id(request, id, seat), body.model_dump(exclude_unset=True)
    return await view_after(request, id, EditCommand(type="edit", seat=seat_id, player=player))


@router.delete(_SEAT, response_model=View, openapi_extra=NEEDS_TOKEN)
async def remove_seat(id: str, seat: int, request: Request) -> Response:
    """Its owner or the host, while players gather. Later seats move down by one."""
    seat_id = await _seat_id(request, id, seat)
    return await view_after(request, id, {"type": "remove", "seat": seat_id})


async def _seat_id(request: Request, table_id: str, place: int) -> int:
    return (await table_for(request, table_id)).seating.id_at(place)


async def _sit_down(request: Request, table_id: str, command: Command) -> tuple[SharedTable, str]:
    """A caller that the table does not know gets a new token."""
    room, token = await room_for(request, table_id), token_of(request)
    if token is None or room.table.seating.device_of(token) is None:
        token = codes.new_token()
    await obey(request, room, token, command)
    return room.table, token
