"""Routes for positions, puzzles and the odds lab. None of these belongs to a table."""

from typing import Annotated, Literal

from fastapi import Query, Request, Response
from pydantic import BaseModel, ConfigDict, Field

from dicenight.analysis.lab import ExhibitOut, exhibit_spreadsheet, run_exhibit
from dicenight.analysis.position_report import PositionOut, report_position, report_puzzle
from dicenight.analysis.positions import describe_position, parse_totals
from dicenight.analysis.strategy_card import Card, make_card
from dicenight.games import OctoRules
from dicenight.games.moves import parse_faces
from dicenight.server.routes.common import new_router, solve
from dicenight.server.routes.page import PREFIX
from dicenight.server.routes.page.spreadsheets import CSV, csv_reply

router = new_router(PREFIX)

MAX_SEED = 2**32
ExhibitName = Literal["miss", "last-die", "sixes", "length", "first", "bust"]


class PositionQuery(BaseModel):
    """Seat 0 started. A round or mover left out is the one that fits the totals best."""

    model_config = ConfigDict(extra="forbid")
    totals: str = Field("0,0", max_length=200)
    aside: str = Field("", max_length=40)
    rolled: str = Field("", max_length=40)
    mover: int | None = None
    round: int | None = None
    rounds: int | None = None
    rotate_start: bool = False


class LabQuery(BaseModel):
    """Each exhibit has only some of the sliders. Its reply gives their ranges."""

    model_config = ConfigDict(extra="forbid")
    trials: int = 0
    seed: int = Field(0, ge=0, lt=MAX_SEED)
    dice: int | None = None
    players: int | None = None
    left: int | None = None
    closed: int | None = None

    def settings(self) -> dict[str, int]:
        return self.model_dump(exclude={"trials", "seed"}, exclude_none=True)


@router.get("/position")
async def get_position(query: Annotated[PositionQuery, Query()], request: Request) -> PositionOut:
    """Any Octo position, with its choices ranked."""
    state = describe_position(
        parse_totals(query.totals),
        OctoRules(rounds=query.rounds, rotate_start=query.rotate_start),
        aside=parse_faces(query.aside),
        rolled=parse_faces(query.rolled),
        mover=query.mover,
        in_round=query.round,
    )
    return await solve(request, "lab", report_position, state)


@router.get("/puzzle")
async def get_puzzle(
    request: Request,
    grade: Literal["blunder", "mistake", "slip"] = "blunder",
    seed: Annotated[int, Query(ge=0, lt=MAX_SEED)] = 0,
) -> PositionOut:
    """A position in which the obvious choice costs over 10, 4 to 10, or 1.5 to 4 points."""
    return await solve(request, "lab", report_puzzle, grade, seed)


@router.get("/lab/{name}")
async def get_exhibit(
    name: ExhibitName, query: Annotated[LabQuery, Query()], request: Request
) -> ExhibitOut:
    """An exhibit's exact answer, beside the first `trials` of the experiment with this seed."""
    experiment = name, query.settings(), query.trials, query.seed
    return await solve(request, "lab", run_exhibit, *experiment)


@router.get("/lab/{name}/csv", response_class=Response, responses=CSV)
async def get_exhibit_csv(
    name: ExhibitName, query: Annotated[LabQuery, Query()], request: Request
) -> Response:
    """The same figures, with a row for each bar."""
    experiment = name, query.settings(), query.trials, query.seed
    return csv_reply(await solve(request, "lab", exhibit_spreadsheet, *experiment))


@router.get("/strategy-card")
async def get_strategy_card(request: Request) -> Card:
    """A simple way to play Octo, and exactly what it costs in mean points."""
    return await solve(request, "lab", make_card)
