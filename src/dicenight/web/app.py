"""The application: its routes, its life cycle, and every error as JSON."""

import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from http import HTTPStatus

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp

from dicenight import __version__
from dicenight.games.errors import DiceNightError, quote
from dicenight.web import schemas
from dicenight.web.errors import RefusedError
from dicenight.web.guard import Guard
from dicenight.web.limits import MAX_TABLES, Allowances
from dicenight.web.reach import Reach
from dicenight.web.rooms import Rooms
from dicenight.web.routes import live, odds, play, seats, tables
from dicenight.web.routes.common import Services, new_router, services
from dicenight.web.solver import Solver
from dicenight.web.store import Store

_about = new_router()


@_about.get("/healthz")
async def health() -> dict[str, bool]:
    return {"ok": True}


@_about.get("/api/server")
async def about_server(request: Request) -> schemas.Server:
    return schemas.Server(version=__version__, address=services(request).reach.shared_url())


def create_app(
    connection: sqlite3.Connection, reach: Reach, max_tables: int = MAX_TABLES
) -> ASGIApp:
    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        store, solver = Store(connection), Solver()
        rooms = Rooms(store, solver, max_tables)
        app.state.services = Services(rooms, solver, reach, Allowances())
        await rooms.start()
        yield
        rooms.stop()
        await store.close()
        solver.close()

    # FastAPI's pages of docs load scripts from other hosts, so only the schema is served.
    app = FastAPI(
        title="Dice Night",
        version=__version__,
        lifespan=lifespan,
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
        generate_unique_id_function=lambda route: route.name,
    )
    for router in (play.router, tables.router, seats.router, odds.router, live.router, _about):
        app.include_router(router)
    for kind in (
        RefusedError,
        DiceNightError,
        RequestValidationError,
        HTTPException,
        ClientDisconnect,
    ):
        app.add_exception_handler(kind, _as_json)
    app.openapi()["components"]["securitySchemes"] = {"token": {"type": "http", "scheme": "bearer"}}
    return Guard(app, reach)


async def _as_json(request: Request, error: Exception) -> JSONResponse:
    status: int = HTTPStatus.UNPROCESSABLE_ENTITY
    cause, headers = str(error), {}
    match error:
        case RefusedError():
            status = error.status
        case RequestValidationError():
            cause = _first_problem(error)
        case HTTPException():
            status, cause, headers = (
                error.status_code,
                _uncapitalised(error.detail),
                dict(error.headers or {}),
            )
    if status == HTTPStatus.UNAUTHORIZED:
        headers["WWW-Authenticate"] = "Bearer"
    if status == HTTPStatus.TOO_MANY_REQUESTS:
        headers["Retry-After"] = "10"
    return JSONResponse({"error": cause}, status, headers)


def _first_problem(error: RequestValidationError) -> str:
    problem = error.errors()[0]
    _, *place = problem["loc"]
    if problem["type"] == "extra_forbidden":
        return f"unknown key {quote(place[-1])}"
    if problem["type"] == "json_invalid" or not place:
        return "the body must be a JSON object, sent as application/json"
    return f"{'.'.join(map(str, place))}: {_uncapitalised(problem['msg'])}"


def _uncapitalised(text: str) -> str:
    return text.lower() if text.istitle() else text[:1].lower() + text[1:]
