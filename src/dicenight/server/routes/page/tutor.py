"""The tutor's opinion of a press, before it is played."""

from typing import Annotated

from fastapi import Query, Request

from dicenight.analysis.table_answers import quick_hint
from dicenight.games.moves import MAX_MOVE_LENGTH, parse_move
from dicenight.server.routes.common import new_router
from dicenight.server.routes.odds import ask_about, open_to_odds
from dicenight.server.routes.page import PREFIX
from dicenight.table import tutor
from dicenight.wire import MessageView, TypedDict, message_view

router = new_router(PREFIX)

MoveText = Annotated[str, Query(max_length=MAX_MOVE_LENGTH)]


class DoubtView(TypedDict):
    cost: MessageView
    reason: MessageView


class TutorOut(TypedDict):
    revision: int
    doubt: DoubtView | None


@router.get("/tables/{id}/tutor")
async def ask_tutor(id: str, request: Request, move: MoveText, next: MoveText = "") -> TutorOut:
    table = await open_to_odds(request, id)
    moves = [parse_move(text) for text in (move, next) if text]
    doubt = await ask_about(request, table, tutor.weigh, table.state, moves, quick_hint)
    if doubt is None:
        return {"revision": table.revision, "doubt": None}
    cost, reason = message_view(doubt.cost), message_view(doubt.reason)
    return {"revision": table.revision, "doubt": {"cost": cost, "reason": reason}}
