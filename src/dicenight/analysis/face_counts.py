"""How often each player threw each face, beside the range that fair dice usually give."""

from math import exp, lgamma, log

from dicenight.games.events import Rolled
from dicenight.games.moves import FACES, Roll
from dicenight.odds.distribution import Distribution
from dicenight.record import Record
from dicenight.wire import TypedDict


class FaceCounts(TypedDict):
    """A fair die's count of one face is from `low` to `high` at least 19 times in 20."""

    counts: list[int]
    low: int
    high: int
    unusual: list[int]


def face_counts(record: Record) -> list[FaceCounts | None]:
    """For each seat. None if the record has no faces of theirs but the roll for who starts."""
    thrown: list[list[int]] = [[] for _ in record.players]
    played = set()
    for step in record.steps():
        if isinstance(step.move, Roll):
            thrown[step.before.to_move or 0] += step.move.faces
            played |= {event.seat for event in step.events if isinstance(event, Rolled)}
    return [_judged(faces) if seat in played else None for seat, faces in enumerate(thrown)]


def _judged(faces: list[int]) -> FaceCounts:
    dice, counts = len(faces), list(map(faces.count, FACES))
    # In logarithms, since a long game's binomial coefficients overflow a float.
    binomial = Distribution(
        exp(
            lgamma(dice + 1)
            - lgamma(n + 1)
            - lgamma(dice - n + 1)
            + (dice - n) * log(5)
            - dice * log(6)
        )
        for n in range(dice + 1)
    )
    low, high = binomial.quantile(0.025), binomial.quantile(0.975)
    unusual = [face for face in FACES if not low <= counts[face - 1] <= high]
    return {"counts": counts, "low": low, "high": high, "unusual": unusual}
