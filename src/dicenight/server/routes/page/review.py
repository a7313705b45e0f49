"""A game looked back on: the whole review, its spreadsheet, and the table at any moment."""

from fastapi import Request, Response

from dicenight.games.errors import SetupError
from dicenight.record.model import told_apart
from dicenight.server import jobs, schemas
from dicenight.server.routes.common import address_of, new_router, room_for, services
from dicenight.server.routes.odds import SHORT_GAME, reviewed
from dicenight.server.routes.page import PREFIX
from dicenight.server.routes.page.spreadsheets import CSV, csv_reply

router = new_router(PREFIX)


@router.get("/tables/{id}/review")
async def get_full_review(id: str, request: Request) -> schemas.ReviewOut:
    """With `turning_point`, `retries`, `faces` and `seed`."""
    _, review = await reviewed(request, id, jobs.full_review)
    return schemas.ReviewOut(**review)


@router.get("/tables/{id}/review.csv", response_class=Response, responses=CSV)
async def get_review_csv(id: str, request: Request) -> Response:
    """Everyone's win chance after each move."""
    record, review = await reviewed(request, id, jobs.plain_review)
    label = "" if review["exact"] else " (estimate)"
    heads = ["Number", "Move", *(name + label for name in told_apart(record.names))]
    moves = zip(["", *map(str, record.moves)], review["history"], strict=True)
    return csv_reply("review", heads, ([n, move, *wins] for n, (move, wins) in enumerate(moves)))


@router.get("/tables/{id}/moments/{moves}", response_model=schemas.View)
async def get_moment(id: str, moves: int, request: Request) -> Response:
    """The view as it was after this many moves."""
    services(request).allowances.odds.spend(address_of(request))
    table, solver = (await room_for(request, id)).table, services(request).solver
    if not 0 <= moves <= len(table.moves):
        raise SetupError(f"this game has {len(table.moves)} moves")
    worker = solver.quick if moves <= SHORT_GAME else solver.slow
    view = await worker.run(jobs.moment, table.hosting, table.moves[:moves])
    return Response(view, media_type="application/json")
