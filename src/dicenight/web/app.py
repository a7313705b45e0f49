"""The application: its routes and its life cycle."""

import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import FastAPI, Request
from starlette.types import ASGIApp

from dicenight import __version__
from dicenight.web import schemas
from dicenight.web.fast_lane import FastLane
from dicenight.web.guard import Guard
from dicenight.web.limits import MAX_TABLES, Allowances
from dicenight.web.page import add_page
from dicenight.web.problems import REFUSALS, as_json
from dicenight.web.reach import Reach
from dicenight.web.rooms import Rooms
from dicenight.web.routes import learn, odds, play, seats, tables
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
    async def lifespan(_: FastAPI) -> AsyncIterator[dict[str, Services]]:
        store, solver = Store(connection), Solver()
        rooms = Rooms(store, solver, max_tables)
        await rooms.start()
        yield {"services": Services(rooms, solver, reach, Allowances())}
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
    for router in (play.router, tables.router, seats.router, odds.router, learn.router, _about):
        app.include_router(router)
    add_page(app)
    for kind in REFUSALS:
        app.add_exception_handler(kind, as_json)
    app.openapi()["components"]["securitySchemes"] = {"token": {"type": "http", "scheme": "bearer"}}
    return Guard(FastLane(app), reach)
