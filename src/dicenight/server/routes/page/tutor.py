"""The tutor's opinion of a press, before it is played."""

from typing import Annotated

from fastapi import Query, Request

from dicenight.analysis.table_answers import quick_hint
from dicenight.games.moves import MAX_MOVE_LENGTH, parse_move
from dicenight.server.routes.common import new_router, solve
from dicenight.server.routes.odds import open_to_odds
from dicenight.server.routes.page import PREFIX
from dicenight.table import tutor
from dicenight.table.tutor import TutorOut

router = new_router(PREFIX)

MoveText = Annotated[str, Query(max_length=MAX_MOVE_LENGTH)]


@router.get("/tables/{id}/tutor")
async def ask_tutor(id: str, request: Request, move: MoveText, next: MoveText = "") -> TutorOut:
    table = await open_to_odds(request, id)
    moves = [parse_move(text) for text in (move, next) if text]
    doubt = await solve(request, "quick", tutor.weigh, table.state, moves, quick_hint)
    return tutor.opinion(table.revision, doubt)
