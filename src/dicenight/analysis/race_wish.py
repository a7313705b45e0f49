"""The odds of a One-O-Five set-up, and of the set-up nearest to a family's wish."""

from dicenight.games import OneOFive
from dicenight.games.errors import SetupError
from dicenight.messages import message
from dicenight.odds.fair import fair_race
from dicenight.odds.race import RaceOdds
from dicenight.record import Record
from dicenight.wire import TypedDict


class RaceOut(TypedDict):
    """A One-O-Five set-up, with its odds."""

    dice: list[int]
    keep_rolling: list[bool]
    up_to: int
    first: int | None
    win: list[float]
    minutes: float


class FairRaceOut(TypedDict):
    given: RaceOut
    suggested: RaceOut


def suggested_race(
    setup: Record, favour: int | None = None, chance: float = 2 / 3, minutes: float | None = None
) -> FairRaceOut:
    start = setup.start()
    if not isinstance(start, OneOFive):
        raise SetupError(message("not_a_race", "Only One-O-Five has handicaps to suggest."))
    suggested = fair_race(start, favour=favour, chance=chance, minutes=minutes)
    return {"given": _race(RaceOdds(start)), "suggested": _race(suggested)}


def _race(answer: RaceOdds) -> RaceOut:
    start = answer.state
    return {
        "dice": [racer.dice for racer in start.racers],
        "keep_rolling": [racer.keep_rolling for racer in start.racers],
        "up_to": start.rules.up_to,
        "first": start.opening.starter,
        "win": list(answer.win),
        "minutes": answer.minutes(),
    }
