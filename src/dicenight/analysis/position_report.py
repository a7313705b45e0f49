"""An Octo position with its choices judged, for the trainer, the editor and a review's retries."""

from typing import Annotated

from dicenight.analysis.coach import hint
from dicenight.analysis.positions import Position, description_of
from dicenight.analysis.reports import ChoiceOut, hint_json
from dicenight.analysis.trainer import find_puzzle
from dicenight.games import Octo
from dicenight.messages import Figure, Message, message
from dicenight.odds.octo import octo_odds
from dicenight.wire import About, MessageView, TypedDict, message_view

# A choice that costs less than this is as good as the best.
_NO_WORSE = 0.0005


class Answer(TypedDict):
    """A move that may be tried, and what to say if it is."""

    move: str
    right: bool
    verdict: MessageView


class PositionOut(TypedDict):
    position: Position
    exact: bool
    win: list[float]
    left: Annotated[int, About("The dice to roll next.")]
    waiting: Annotated[list[int], About("The seats yet to play in this round.")]
    reason: str | None
    why: Annotated[MessageView | None, About("`reason`, as a message.")]
    choices: Annotated[list[ChoiceOut], About("Best first. Empty with nothing to choose.")]
    answers: Annotated[list[Answer], About("The same moves, in an order that gives nothing away.")]
    obvious: Annotated[str | None, About("In a puzzle, the tempting mistake.")]


def report_position(state: Octo) -> PositionOut:
    """It never waits for the solver: until that is ready, `exact` is false."""
    odds = octo_odds(state, wait=False)
    report: PositionOut = {
        "position": description_of(state),
        "exact": odds.exact,
        "win": list(odds.win),
        "left": state.dice_to_roll,
        "waiting": list(state.order[state.turns_played + 1 : state.round * state.players]),
        "reason": None,
        "why": None,
        "choices": [],
        "answers": [],
        "obvious": None,
    }
    if odds.choices:
        advice = hint(state, wait=False)
        told = hint_json(advice)
        report["exact"] = odds.exact and advice.exact
        report["reason"], report["why"] = told["reason"], told["why"]
        report["choices"] = told["choices"]
        report["answers"] = [
            _answer(str(move), advice.cost(move), advice.exact) for move in state.legal()
        ]
    return report


def report_puzzle(grade: str, seed: int) -> PositionOut:
    state, obvious = find_puzzle(grade, seed)
    report = report_position(state)
    report["obvious"] = str(obvious)
    return report


def _answer(move: str, cost: float, exact: bool) -> Answer:
    return {"move": move, "right": cost < _NO_WORSE, "verdict": message_view(_verdict(cost, exact))}


def _verdict(cost: float, exact: bool) -> Message:
    if cost < _NO_WORSE:
        return message("answer_right", "Yes, that is the best choice!")
    points = Figure(cost * 100)
    if exact:
        return message(
            "answer_costs", "Not quite: that costs {points} points of win chance.", points=points
        )
    return message(
        "answer_costs_estimated",
        "Not quite: that costs an estimated {points} points of win chance.",
        points=points,
    )
