"""Making, finding, fetching and ending tables."""

import asyncio
from dataclasses import replace

from fastapi import Request, Response

from dicenight.games.moves import Roll
from dicenight.record import dumps, loads
from dicenight.record.model import with_dice_settled
from dicenight.server import codes, schemas
from dicenight.server.guard import IMPORT_PATH
from dicenight.server.hosting import Hosting
from dicenight.server.routes.common import (
    NEEDS_TOKEN,
    address_of,
    new_router,
    pass_for,
    read_setup,
    room_for,
    services,
    token_of,
    view_reply,
)

router = new_router()

_A_RECORD = {"required": True, "content": {"application/json": {"schema": {"type": "object"}}}}


@router.post("/api/tables", status_code=201)
async def create_table(body: schemas.NewTable, request: Request) -> schemas.Pass:
    """The token is the host's. It plays every human seat that no other device has claimed."""
    services(request).allowances.new_tables.spend(address_of(request))
    token = codes.new_token()
    hosting = Hosting.new(read_setup(body), token)
    hosting = replace(hosting, started=not body.gather, hints=body.hints, pace=body.pace)
    return pass_for(await services(request).rooms.create(hosting), token)


@router.post(IMPORT_PATH, status_code=201, openapi_extra={"requestBody": _A_RECORD})
async def import_record(request: Request) -> schemas.Pass:
    """A new table that carries on a record, sent as it was saved. Its dice get a new seed."""
    services(request).allowances.heavy.spend(address_of(request))
    data, token = await request.body(), codes.new_token()
    record = with_dice_settled(await asyncio.to_thread(loads, data))
    hosting = Hosting.new(replace(record, moves=(), seed=None), token)
    hosting = replace(hosting, from_roll=sum(isinstance(move, Roll) for move in record.moves))
    return pass_for(await services(request).rooms.create(hosting, record.moves), token)


@router.post("/api/find")
async def find_table(body: schemas.Code, request: Request) -> schemas.TableId:
    """The table with this short code."""
    guesses = services(request).allowances.guesses
    guesses.spend(address_of(request))
    table_id = await services(request).rooms.with_code(body.code)
    guesses.refund(address_of(request))
    return schemas.TableId(id=table_id)


@router.post("/api/recover")
async def recover_table(body: schemas.Code, request: Request) -> schemas.Pass:
    """Become a table's host, with a one-time code from `dicenight tables --recover`."""
    services(request).allowances.guesses.spend(address_of(request))
    token = codes.new_token()
    return pass_for(await services(request).rooms.recover(body.code, token), token)


@router.get("/api/tables/{id}", response_model=schemas.View)
async def get_view(id: str, request: Request) -> Response:
    """Anyone with the id may watch."""
    return view_reply(await room_for(request, id))


@router.get("/api/tables/{id}/record", response_model=schemas.RecordOut)
async def get_record(id: str, request: Request) -> Response:
    """The game so far, which `dicenight replay` reads."""
    record = (await room_for(request, id)).table.record
    return Response(dumps(record), media_type="application/json")


@router.patch("/api/tables/{id}", response_model=schemas.View, openapi_extra=NEEDS_TOKEN)
async def change_settings(id: str, body: schemas.Settings, request: Request) -> Response:
    """Host: set the bots' pace."""
    room = await room_for(request, id)
    async with room.changing() as hosting:
        hosting.require_host(token_of(request))
        await room.save(replace(hosting, pace=body.pace))
    return view_reply(room)


@router.post("/api/tables/{id}/start", response_model=schemas.View, openapi_extra=NEEDS_TOKEN)
async def start_game(id: str, request: Request) -> Response:
    """Host: end the gathering, and begin."""
    room = await room_for(request, id)
    async with room.changing() as hosting:
        hosting.require_host(token_of(request))
        await room.save(replace(hosting, started=True))
    return view_reply(room)


@router.post("/api/tables/{id}/rematch", status_code=201, openapi_extra=NEEDS_TOKEN)
async def start_rematch(id: str, request: Request) -> schemas.TableId:
    """Host: the same game again. Every token works at the new table, which this view now names."""
    services(request).allowances.new_tables.spend(address_of(request))
    room = await services(request).rooms.rematch(await room_for(request, id), token_of(request))
    return schemas.TableId(id=room.hosting.id)


@router.delete("/api/tables/{id}", status_code=204, openapi_extra=NEEDS_TOKEN)
async def delete_table(id: str, request: Request) -> None:
    """Host: delete the table and its moves."""
    await services(request).rooms.delete(await room_for(request, id), token_of(request))
