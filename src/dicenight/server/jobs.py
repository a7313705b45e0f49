"""What the solver's processes run, each giving a reply's fields. Only reviews wait for a solve."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from dicenight.analysis import coach, positions, reports, trainer
from dicenight.analysis.face_counts import face_counts
from dicenight.analysis.review import Review, review
from dicenight.games import Octo, OneOFive, State
from dicenight.games.errors import DiceNightError
from dicenight.games.moves import Move
from dicenight.games.one_o_five import SECONDS_PER_ROLL
from dicenight.odds.fair import fair_race
from dicenight.odds.octo import octo_odds
from dicenight.odds.race import RaceOdds
from dicenight.record import Record
from dicenight.record.proof import FailedCheckError, verify
from dicenight.server.hosting import Hosting
from dicenight.server.served import ServedTable
from dicenight.server.view import Presence, Viewer

Fields = dict[str, Any]

# Shared among the people at the table, who each get at least one.
_RETRIES = 6


def odds(state: State) -> Fields:
    if isinstance(state, Octo):
        return reports.octo_json(state, octo_odds(state, wait=False))
    return reports.race_json(RaceOdds(state), SECONDS_PER_ROLL)


def hint(state: State) -> Fields:
    return reports.hint_json(coach.hint(state, wait=False))


def plain_review(record: Record) -> Fields:
    return reports.review_json(review(record))


def full_review(record: Record) -> Fields:
    """With the choices to retry, the dice's face counts and the check of their seed."""
    result = review(record)
    return reports.review_json(result) | {
        "turning_point": result.turning_point,
        "retries": _retries(record, result),
        "faces": list(map(asdict, face_counts(record))),
        "seed": _seed_check(record),
    }


def moment(hosting: Hosting, moves: Sequence[Move]) -> bytes:
    return Viewer().view(ServedTable(hosting, moves), Presence([], None, throw_for_bot=False))


def suggested_race(
    start: OneOFive, favour: int | None, chance: float, minutes: float | None
) -> Fields:
    suggested = fair_race(start, favour=favour, chance=chance, minutes=minutes)
    return {"given": _race(RaceOdds(start)), "suggested": _race(suggested)}


def position(state: Octo) -> Fields:
    answer = octo_odds(state, wait=False)
    advice = hint(state) if answer.choices else {"exact": True, "reason": None, "choices": []}
    return advice | {
        "exact": answer.exact and advice["exact"],
        "position": positions.description_of(state),
        "win": answer.win,
        "legal": list(map(str, state.legal())),
        "left": state.dice_to_roll,
        "waiting": state.order[state.turns_played + 1 : state.round * state.players],
    }


def puzzle(grade: str, seed: int) -> Fields:
    state, obvious = trainer.find_puzzle(grade, seed)
    return position(state) | {"obvious": str(obvious)}


def _retries(record: Record, result: Review) -> list[Fields]:
    states = [step.before for step in record.steps()]
    people = [seat for seat, player in enumerate(record.players) if not player.bot]
    seats = people or range(len(record.players))
    return [
        {"index": d.index, "seat": d.seat, "played": str(d.played), "cost": d.cost}
        | {"position": positions.description_of(state), "starter": state.opening.seat}
        for seat in seats
        for d in result.costliest(max(1, _RETRIES // len(seats)), seat)
        if isinstance(state := states[d.index], Octo)
    ]


def _seed_check(record: Record) -> Fields:
    """`verified` is None where there is nothing to check."""
    try:
        return {"verified": True, **asdict(verify(record))}
    except FailedCheckError as error:
        return {"verified": False, "cause": str(error)}
    except DiceNightError as error:
        return {"verified": None, "cause": str(error)}


def _race(answer: RaceOdds) -> Fields:
    start = answer.state
    return {
        "dice": [racer.dice for racer in start.racers],
        "keep_rolling": [racer.keep_rolling for racer in start.racers],
        "up_to": start.rules.up_to,
        "first": start.opening.starter,
        "win": answer.win,
        "minutes": answer.minutes(),
    }
