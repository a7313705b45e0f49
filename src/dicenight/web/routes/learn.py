"""Positions, puzzles and the odds lab. None of these belongs to a table."""

from collections.abc import Callable
from itertools import zip_longest
from typing import Annotated, Any, Literal

from fastapi import Query, Request, Response
from pydantic import BaseModel, ConfigDict, Field

from dicenight.analysis.positions import parse_totals
from dicenight.games import OctoRules
from dicenight.games.moves import parse_faces
from dicenight.web import jobs, schemas
from dicenight.web.routes.common import address_of, new_router, services
from dicenight.web.routes.spreadsheets import CSV, csv_reply

router = new_router()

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


@router.get("/api/position")
async def judge_position(
    query: Annotated[PositionQuery, Query()], request: Request
) -> schemas.PositionOut:
    """Any Octo position, with its choices ranked."""
    rules = OctoRules(rounds=query.rounds, rotate_start=query.rotate_start)
    where = {
        "aside": parse_faces(query.aside),
        "rolled": parse_faces(query.rolled),
        "mover": query.mover,
        "in_round": query.round,
    }
    return schemas.PositionOut(
        **await _work(request, jobs.position, parse_totals(query.totals), rules, where)
    )


@router.get("/api/puzzle")
async def get_puzzle(
    request: Request,
    grade: Literal["blunder", "mistake", "slip"] = "blunder",
    seed: Annotated[int, Query(ge=0, lt=MAX_SEED)] = 0,
) -> schemas.PositionOut:
    """A position in which the obvious choice costs over 10, 4 to 10, or 1.5 to 4 points."""
    return schemas.PositionOut(**await _work(request, jobs.puzzle, grade, seed))


@router.get("/api/lab/{name}")
async def run_exhibit(
    name: ExhibitName, query: Annotated[LabQuery, Query()], request: Request
) -> schemas.ExhibitOut:
    """An exhibit's exact answer, beside the first `trials` of the experiment with this seed."""
    settings = query.model_dump(exclude={"trials", "seed"}, exclude_none=True)
    return schemas.ExhibitOut(
        **await _work(request, jobs.exhibit, name, settings, query.trials, query.seed)
    )


@router.get("/api/lab/{name}/csv", response_class=Response, responses=CSV)
async def get_exhibit_csv(
    name: ExhibitName, query: Annotated[LabQuery, Query()], request: Request
) -> Response:
    result = await run_exhibit(name, query, request)
    heads = [
        "Outcome",
        f"Estimated from {result.trials} trials ({result.unit})",
        f"Exact ({result.unit})",
    ]
    return csv_reply(
        name, heads, zip_longest(result.labels, result.measured, result.exact, fillvalue="")
    )


@router.get("/api/strategy-card")
async def get_strategy_card(request: Request) -> schemas.CardOut:
    """A simple way to play Octo, and exactly what it costs in mean points."""
    return schemas.CardOut(**await _work(request, jobs.strategy_card))


async def _work(
    request: Request, job: Callable[..., dict[str, Any]], *arguments: object
) -> dict[str, Any]:
    services(request).allowances.odds.spend(address_of(request))
    return await services(request).solver.lab.run(job, *arguments)
