"""A table's odds, hints and review. The work is done in the solver's processes."""

from collections.abc import Callable

from fastapi import Request

from dicenight.games import Octo
from dicenight.record import Record
from dicenight.server import jobs, schemas
from dicenight.server.errors import forbidden
from dicenight.server.routes.common import address_of, new_router, room_for, services
from dicenight.server.served import ServedTable

router = new_router()

SHORT_GAME = 500


@router.get("/api/tables/{id}/odds")
async def get_odds(id: str, request: Request) -> schemas.OddsOut:
    """It never waits for the solver: until that is ready, `exact` is false."""
    services(request).allowances.odds.spend(address_of(request))
    table = await _open_to_hints(request, id)
    revision, state = table.revision, table.state
    odds = await services(request).solver.quick.run(jobs.odds, state)
    return schemas.OddsOut(revision=revision, **odds)


@router.get("/api/tables/{id}/hint")
async def get_hint(id: str, request: Request, after: str | None = None) -> schemas.HintOut:
    """The mover's choices, best first, and why. With `after`, those that would follow that move."""
    services(request).allowances.odds.spend(address_of(request))
    table = await _open_to_hints(request, id)
    revision, state = table.revision, table.state.apply(after) if after else table.state
    advice = await services(request).solver.quick.run(jobs.hint, state)
    return schemas.HintOut(revision=revision, **advice)


@router.get("/api/tables/{id}/review")
async def get_review(id: str, request: Request) -> schemas.ReviewOut:
    """Luck, skill and gifts. It waits for an exact answer where there is one."""
    _, review = await reviewed(request, id, jobs.plain_review)
    return schemas.ReviewOut(**review)


async def reviewed(
    request: Request, table_id: str, job: Callable[[Record], jobs.Fields]
) -> tuple[Record, jobs.Fields]:
    services(request).allowances.heavy.spend(address_of(request))
    table, solver = await _open_to_hints(request, table_id), services(request).solver
    revision, record, state = table.revision, table.record, table.state
    # A small game's review should not wait behind the solving of a large one.
    small = not isinstance(state, Octo) or (state.players <= 2 and state.rounds <= 4)
    worker = solver.quick if small and len(record.moves) <= SHORT_GAME else solver.slow
    return record, await worker.run(job, record) | {"revision": revision}


async def _open_to_hints(request: Request, table_id: str) -> ServedTable:
    """With undo, even the bare odds would tell a player which choice is best."""
    table = (await room_for(request, table_id)).table
    if not table.hosting.hints and isinstance(table.state, Octo) and not table.state.over:
        raise forbidden("this table plays without hints, so the odds wait until the game is over")
    return table
