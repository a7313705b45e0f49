"""Routes for the review page: the whole review, its spreadsheet, and the table at any moment."""

from fastapi import Request, Response

from dicenight.analysis.full_review import FullReview, full_review, review_spreadsheet
from dicenight.server.routes.common import new_router
from dicenight.server.routes.odds import moment, reviewed
from dicenight.server.routes.page import PREFIX
from dicenight.server.routes.page.spreadsheets import CSV, csv_reply
from dicenight.table.shapes import View

router = new_router(PREFIX)


@router.get("/tables/{id}/review")
async def get_full_review(id: str, request: Request) -> FullReview:
    """The review in words, with the choices to retry and the checks of the dice."""
    _, review = await reviewed(request, id, full_review)
    return review


@router.get("/tables/{id}/review.csv", response_class=Response, responses=CSV)
async def get_review_csv(id: str, request: Request) -> Response:
    """Everyone's win chance after each move."""
    _, sheet = await reviewed(request, id, review_spreadsheet)
    return csv_reply(sheet)


@router.get("/tables/{id}/moments/{moves}")
async def get_moment(id: str, moves: int, request: Request) -> View:
    """The view as it was after this many moves."""
    return await moment(request, id, moves)
