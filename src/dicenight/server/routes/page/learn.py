"""Positions, puzzles and the odds lab. None of these belongs to a table."""

from collections.abc import Callable
from itertools import zip_longest
from typing import Annotated, Literal, TypeVar

from fastapi import Query, Request, Response

from dicenight.analysis import lab
from dicenight.analysis.positions import describe_position, parse_totals
from dicenight.analysis.strategy_card import Card, make_card
from dicenight.games import OctoRules
from dicenight.games.moves import parse_faces
from dicenight.server import jobs
from dicenight.server.routes.common import address_of, new_router, services
from dicenight.server.routes.page import PREFIX, schemas
from dicenight.server.routes.page.schemas import MAX_SEED, LabQuery, PositionQuery
from dicenight.server.routes.page.spreadsheets import CSV, csv_reply

router = new_router(PREFIX)

T = TypeVar("T")
ExhibitName = Literal["miss", "last-die", "sixes", "length", "first", "bust"]


@router.get("/position")
async def judge_position(
    query: Annotated[PositionQuery, Query()], request: Request
) -> schemas.PositionOut:
    """Any Octo position, with its choices ranked."""
    state = describe_position(
        parse_totals(query.totals),
        OctoRules(rounds=query.rounds, rotate_start=query.rotate_start),
        aside=parse_faces(query.aside),
        rolled=parse_faces(query.rolled),
        mover=query.mover,
        in_round=query.round,
    )
    return schemas.PositionOut(**await _work(request, jobs.position, state))


@router.get("/puzzle")
async def get_puzzle(
    request: Request,
    grade: Literal["blunder", "mistake", "slip"] = "blunder",
    seed: Annotated[int, Query(ge=0, lt=MAX_SEED)] = 0,
) -> schemas.PositionOut:
    """A position in which the obvious choice costs over 10, 4 to 10, or 1.5 to 4 points."""
    return schemas.PositionOut(**await _work(request, jobs.puzzle, grade, seed))


@router.get("/lab/{name}")
async def run_exhibit(
    name: ExhibitName, query: Annotated[LabQuery, Query()], request: Request
) -> schemas.ExhibitOut:
    """An exhibit's exact answer, beside the first `trials` of the experiment with this seed."""
    settings = query.model_dump(exclude={"trials", "seed"}, exclude_none=True)
    return schemas.ExhibitOut(
        **await _work(request, lab.run_exhibit, name, settings, query.trials, query.seed)
    )


@router.get("/lab/{name}/csv", response_class=Response, responses=CSV)
async def get_exhibit_csv(
    name: ExhibitName, query: Annotated[LabQuery, Query()], request: Request
) -> Response:
    result = await run_exhibit(name, query, request)
    heads = [
        result.outcome,
        f"Total in {result.trials} trials",
        f"Estimate ({result.unit})",
        f"Exact ({result.unit})",
    ]
    totals = [round(mean * result.trials) for mean in result.measured]
    rows = zip_longest(result.labels, totals, result.measured, result.exact, fillvalue="")
    settings = (f"{slider.name}-{slider.value}" for slider in result.sliders)
    return csv_reply("-".join([name, *settings]), heads, rows)


@router.get("/strategy-card")
async def get_strategy_card(request: Request) -> Card:
    """A simple way to play Octo, and exactly what it costs in mean points."""
    return await _work(request, make_card)


async def _work(request: Request, job: Callable[..., T], *arguments: object) -> T:
    services(request).allowances.odds.spend(address_of(request))
    return await services(request).solver.lab.run(job, *arguments)
