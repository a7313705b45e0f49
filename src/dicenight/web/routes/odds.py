"""Odds, hints and reviews. The work is done in the solver's processes."""

from fastapi import Request

from dicenight.games import Octo, OneOFive
from dicenight.games.errors import SetupError
from dicenight.web import jobs, schemas
from dicenight.web.errors import forbidden
from dicenight.web.game import Game
from dicenight.web.routes.common import address_of, new_router, read_setup, room_for, services

router = new_router()


@router.get("/api/tables/{id}/odds")
async def get_odds(id: str, request: Request) -> schemas.OddsOut:
    """It never waits for the solver: until that is ready, `exact` is false."""
    services(request).allowances.odds.spend(address_of(request))
    game = await _open_to_hints(request, id)
    revision, state = game.revision, game.table.state
    return schemas.OddsOut(
        revision=revision, **await services(request).solver.quick.run(jobs.odds, state)
    )


@router.get("/api/tables/{id}/hint")
async def get_hint(id: str, request: Request, after: str | None = None) -> schemas.HintOut:
    """The mover's choices, best first, and why. With `after`, those that would follow that move."""
    services(request).allowances.odds.spend(address_of(request))
    game = await _open_to_hints(request, id)
    revision, state = game.revision, game.table.state
    advice = await services(request).solver.quick.run(
        jobs.hint, state.apply(after) if after else state
    )
    return schemas.HintOut(revision=revision, **advice)


@router.post("/api/fair-race")
async def suggest_race(body: schemas.RaceWish, request: Request) -> schemas.FairRaceOut:
    """The odds of a One-O-Five set-up, and of the set-up nearest to a wish."""
    services(request).allowances.odds.spend(address_of(request))
    start = read_setup(body).start()
    if not isinstance(start, OneOFive):
        raise SetupError("only One-O-Five has handicaps to suggest")
    wish = body.favour, body.chance, body.minutes
    return schemas.FairRaceOut(
        **await services(request).solver.quick.run(jobs.fair_race, start, *wish)
    )


@router.get("/api/tables/{id}/review")
async def get_review(id: str, request: Request) -> schemas.ReviewOut:
    """Luck, skill and gifts. It waits for an exact answer where there is one."""
    services(request).allowances.heavy.spend(address_of(request))
    game = await _open_to_hints(request, id)
    revision, record = game.revision, game.table.record
    return schemas.ReviewOut(
        revision=revision, **await services(request).solver.slow.run(jobs.review, record)
    )


async def _open_to_hints(request: Request, table_id: str) -> Game:
    """With undo, even the bare odds would tell a player which choice is best."""
    game = (await room_for(request, table_id)).game
    if not game.hosting.hints and isinstance(game.table.state, Octo) and not game.table.state.over:
        raise forbidden("this table plays without hints, so the odds wait until the game is over")
    return game
