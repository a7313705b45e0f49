"""Odds and reviews in the fields that scripts rely on."""

from dataclasses import asdict
from typing import Any

from dicenight.analysis.coach import Hint, hint
from dicenight.analysis.face_counts import face_counts
from dicenight.analysis.positions import description_of
from dicenight.analysis.review import Review, review
from dicenight.games import Octo
from dicenight.games.errors import DiceNightError
from dicenight.odds.octo import Choice, OctoOdds, octo_odds, turn_odds
from dicenight.odds.race import RaceOdds
from dicenight.record import Record
from dicenight.record.proof import FailedCheckError, verify

# Shared among the people at the table, who each get at least one.
_RETRIES = 6


def race_json(odds: RaceOdds, seconds_per_roll: float) -> dict[str, Any]:
    return {
        "win": odds.win,
        "exact": odds.exact,
        "turns_left": odds.turns_left,
        "minutes": odds.minutes(seconds_per_roll),
        "turns_left_chances": list(map(odds.turns_left_chances, range(odds.state.players))),
        "length_chances": odds.length_chances,
    }


def octo_json(state: Octo, odds: OctoOdds, target: int | None = None) -> dict[str, Any]:
    report: dict[str, Any] = {"win": odds.win, "exact": odds.exact, "to_move": state.to_move}
    report["choices"] = [
        _choice(choice)
        | ({} if target is None else {"reach": turn_odds(state, choice.move).reach(target)})
        for choice in odds.choices
    ]
    if not state.over:
        turn = turn_odds(state)
        report["turn"] = {"points": turn.mean, "bust": turn.bust, "scores": turn.scores}
        if target is not None:
            report["turn"]["reach"] = turn.reach(target)
    return report


def hint_json(advice: Hint) -> dict[str, Any]:
    choices = [_choice(choice) | {"cost": advice.cost(choice.move)} for choice in advice.choices]
    return {"exact": advice.exact, "reason": advice.reason, "choices": choices}


def _choice(choice: Choice) -> dict[str, Any]:
    return {
        "move": str(choice.move),
        "win": choice.win,
        "points": choice.points,
        "bust": choice.bust,
    }


def position_json(state: Octo) -> dict[str, Any]:
    """It never waits for the solver."""
    odds = octo_odds(state, wait=False)
    report: dict[str, Any] = {
        "position": description_of(state),
        "win": odds.win,
        "legal": list(map(str, state.legal())),
    }
    report["left"] = state.dice_to_roll
    report["waiting"] = state.order[state.turns_played + 1 : state.round * state.players]
    if not odds.choices:
        return report | {"exact": odds.exact, "reason": None, "choices": []}
    advice = hint(state, wait=False)
    return report | hint_json(advice) | {"exact": advice.exact and odds.exact}


def full_review_json(record: Record) -> dict[str, Any]:
    """A review, with the choices to retry, the dice's face counts and the check of their seed."""
    result, states = review(record), [step.before for step in record.steps()]
    people = [seat for seat, player in enumerate(record.players) if not player.bot]
    seats = people or range(len(record.players))
    retries = [
        {"index": d.index, "seat": d.seat, "played": str(d.played), "cost": d.cost}
        | {"position": description_of(state), "starter": state.opening.seat}
        for seat in seats
        for d in result.costliest(max(1, _RETRIES // len(seats)), seat)
        if isinstance(state := states[d.index], Octo)
    ]
    try:
        seed = {"verified": True, **asdict(verify(record))}
    except DiceNightError as error:
        seed = {
            "verified": False if isinstance(error, FailedCheckError) else None,
            "cause": str(error),
        }
    return review_json(result) | {
        "turning_point": result.turning_point,
        "retries": retries,
        "faces": list(map(asdict, face_counts(record))),
        "seed": seed,
    }


def review_json(result: Review) -> dict[str, Any]:
    return {
        "exact": result.exact,
        "players": list(map(asdict, result.players)),
        "decisions": [
            vars(decision) | {"played": str(decision.played), "best": str(decision.best)}
            for decision in result.decisions
        ],
        "history": result.history,
    }
