"""Odds, hints and reviews. The work is done in the solver's processes."""

from typing import Any

from fastapi import Request, Response

from dicenight.games import Octo, OneOFive
from dicenight.games.errors import SetupError
from dicenight.record import Record
from dicenight.record.model import told_apart
from dicenight.web import jobs, schemas
from dicenight.web.errors import forbidden
from dicenight.web.game import Game
from dicenight.web.routes.common import address_of, new_router, read_setup, room_for, services
from dicenight.web.routes.spreadsheets import CSV, csv_reply

router = new_router()

_SHORT_GAME = 500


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
    return schemas.ReviewOut(**(await _review(request, id))[1])


@router.get("/api/tables/{id}/review.csv", response_class=Response, responses=CSV)
async def get_review_csv(id: str, request: Request) -> Response:
    """Everyone's win chance after each move."""
    record, review = await _review(request, id)
    label = "" if review["exact"] else " (estimate)"
    heads = ["Number", "Move", *(name + label for name in told_apart(record.names))]
    moves = zip(["", *map(str, record.moves)], review["history"], strict=True)
    return csv_reply("review", heads, ([n, move, *wins] for n, (move, wins) in enumerate(moves)))


@router.get("/api/tables/{id}/moments/{moves}", response_model=schemas.View)
async def get_moment(id: str, moves: int, request: Request) -> Response:
    """The view as it was after this many moves."""
    services(request).allowances.odds.spend(address_of(request))
    game = (await room_for(request, id)).game
    if not 0 <= moves <= game.moves:
        raise SetupError(f"this game has {game.moves} moves")
    solver = services(request).solver
    worker = solver.quick if moves <= _SHORT_GAME else solver.slow
    view = await worker.run(jobs.moment, game.hosting, game.table.record.moves[:moves])
    return Response(view, media_type="application/json")


async def _review(request: Request, table_id: str) -> tuple[Record, dict[str, Any]]:
    services(request).allowances.heavy.spend(address_of(request))
    game, solver = await _open_to_hints(request, table_id), services(request).solver
    revision, record, state = game.revision, game.record, game.table.state
    # A small game's review should not wait behind the solving of a large one.
    small = not isinstance(state, Octo) or (state.players <= 2 and state.rounds <= 4)
    worker = solver.quick if small and game.moves <= _SHORT_GAME else solver.slow
    return record, await worker.run(jobs.review, record) | {"revision": revision}


async def _open_to_hints(request: Request, table_id: str) -> Game:
    """With undo, even the bare odds would tell a player which choice is best."""
    game = (await room_for(request, table_id)).game
    if not game.hosting.hints and isinstance(game.table.state, Octo) and not game.table.state.over:
        raise forbidden("this table plays without hints, so the odds wait until the game is over")
    return game
