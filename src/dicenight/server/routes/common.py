"""What the routes share."""

from dataclasses import dataclass
from typing import Any

from fastapi import APIRouter, Response
from fastapi.security.utils import get_authorization_scheme_param
from starlette.requests import HTTPConnection

from dicenight.record import Record
from dicenight.record.format import FORMAT, from_json
from dicenight.server import schemas
from dicenight.server.limits import Allowances
from dicenight.server.reach import Reach
from dicenight.server.room import Room
from dicenight.server.rooms import Rooms
from dicenight.server.solver import Solver

NEEDS_TOKEN: dict[str, Any] = {"security": [{"token": []}]}
MAY_HAVE_TOKEN: dict[str, Any] = {"security": [{"token": []}, {}]}


@dataclass(frozen=True)
class Services:
    rooms: Rooms
    solver: Solver
    reach: Reach
    allowances: Allowances


def new_router(prefix: str = "") -> APIRouter:
    refused = {"model": schemas.Problem, "description": "Refused, with the cause."}
    return APIRouter(prefix=prefix, responses={"4XX": refused, "503": refused, "507": refused})


# Plain functions, since FastAPI's dependencies would cost more time than the rest of a move.
def services(request: HTTPConnection) -> Services:
    found: Services = request.scope["state"]["services"]
    return found


async def room_for(request: HTTPConnection, table_id: str) -> Room:
    return await services(request).rooms.get(table_id)


def token_of(request: HTTPConnection) -> str | None:
    header: bytes = dict(request.scope["headers"]).get(b"authorization", b"")
    scheme, token = get_authorization_scheme_param(header.decode("latin-1"))
    return token.strip() if scheme.lower() == "bearer" else None


def address_of(request: HTTPConnection) -> str:
    return request.client.host if request.client else ""


def view_reply(room: Room) -> Response:
    return Response(room.view, media_type="application/json")


def pass_for(room: Room, token: str) -> schemas.Pass:
    device = room.hosting.require_device(token)
    return schemas.Pass(
        id=room.hosting.id, token=token, device=device, revision=room.table.revision
    )


def read_setup(body: schemas.Setup) -> Record:
    fields = body.model_dump(include={*schemas.Setup.model_fields, "dice"}, exclude_none=True)
    return from_json(fields | {"format": FORMAT})
