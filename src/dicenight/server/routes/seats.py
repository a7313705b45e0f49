"""Joining, claiming and handing over seats."""

from dataclasses import replace

from fastapi import Request, Response

from dicenight.record.format import read_player
from dicenight.server import codes, schemas
from dicenight.server.errors import conflict
from dicenight.server.hosting import Hosting
from dicenight.server.room import Room
from dicenight.server.routes.common import (
    MAY_HAVE_TOKEN,
    NEEDS_TOKEN,
    new_router,
    pass_for,
    room_for,
    token_of,
    view_reply,
)

router = new_router()

_SEAT = "/api/tables/{id}/seats/{seat}"
_HANDICAPS = {"dice", "keep_rolling"}
_HOST_ONLY = {"bot", *_HANDICAPS}


@router.post("/api/tables/{id}/seats", status_code=201, openapi_extra=MAY_HAVE_TOKEN)
async def join_table(id: str, body: schemas.PlayerIn, request: Request) -> schemas.SeatPass:
    """While players gather: add a seat and claim it. Bots and handicaps are the host's to give."""
    room, token = await room_for(request, id), token_of(request)
    async with room.changing() as hosting:
        given = body.model_dump(exclude_none=True)
        if given.keys() & _HOST_ONLY:
            hosting.require_host(token)
        _require_gathering(hosting)
        seat = len(hosting.owners)
        hosting = hosting.with_player(seat, read_player(hosting.setup.game, given))
        if token and body.bot:
            await room.save(hosting)
            return schemas.SeatPass(seat=seat, **dict(pass_for(room, token)))
        return await _claim(room, hosting, seat, token)


@router.post(f"{_SEAT}/claim", openapi_extra=MAY_HAVE_TOKEN)
async def claim_seat(id: str, seat: int, request: Request) -> schemas.SeatPass:
    """Take a free seat, and get a token. With a token from this table, it holds one seat more."""
    room = await room_for(request, id)
    async with room.changing() as hosting:
        return await _claim(room, hosting, seat, token_of(request))


@router.delete(f"{_SEAT}/claim", response_model=schemas.View, openapi_extra=NEEDS_TOKEN)
async def release_seat(id: str, seat: int, request: Request) -> Response:
    """Its owner or the host: the seat goes back to the host, and may be claimed again."""
    room = await room_for(request, id)
    async with room.changing() as hosting:
        hosting.require_owner_or_host(token_of(request), seat)
        await room.save(hosting.with_owner(seat, None))
    return view_reply(room)


@router.patch(_SEAT, response_model=schemas.View, openapi_extra=NEEDS_TOKEN)
async def change_player(id: str, seat: int, body: schemas.PlayerIn, request: Request) -> Response:
    """Its owner: the name and looks. The host: those, the bot, and handicaps while gathering.

    A field left out stays as it is, and `null` clears it.
    """
    room, token = await room_for(request, id), token_of(request)
    async with room.changing() as hosting:
        hosting.require_owner_or_host(token, seat)
        given = body.model_fields_set
        if given & _HOST_ONLY:
            hosting.require_host(token)
        if given & _HANDICAPS:
            _require_gathering(hosting)
        wanted = read_player(hosting.setup.game, body.model_dump(exclude_none=True))
        player = replace(
            hosting.setup.players[seat], **{key: getattr(wanted, key) for key in given}
        )
        await room.save(hosting.with_player(seat, player))
    return view_reply(room)


@router.delete(_SEAT, response_model=schemas.View, openapi_extra=NEEDS_TOKEN)
async def remove_seat(id: str, seat: int, request: Request) -> Response:
    """Its owner or the host, while players gather. Later seats move down by one."""
    room = await room_for(request, id)
    async with room.changing() as hosting:
        hosting.require_owner_or_host(token_of(request), seat)
        _require_gathering(hosting)
        await room.save(hosting.without_seat(seat))
    return view_reply(room)


async def _claim(room: Room, hosting: Hosting, seat: int, token: str | None) -> schemas.SeatPass:
    if token is None or hosting.device_of(token) is None:
        token = codes.new_token()
        hosting = hosting.with_device(token)
    await room.save(hosting.with_claim(seat, hosting.require_device(token)))
    return schemas.SeatPass(seat=seat, **dict(pass_for(room, token)))


def _require_gathering(hosting: Hosting) -> None:
    if hosting.started:
        raise conflict("the game has started, so its seats and handicaps are fixed")
