"""Were the dice fair? Each player's faces, against the range that fair dice usually give."""

from dataclasses import dataclass
from math import exp, lgamma, log

from dicenight.games.moves import FACES, Roll
from dicenight.odds.distribution import Distribution
from dicenight.record import Record


@dataclass(frozen=True)
class FaceCounts:
    """A fair die's count of one face is from `low` to `high` at least 19 times in 20."""

    counts: tuple[int, ...]
    low: int
    high: int
    unusual: tuple[int, ...]


def face_counts(record: Record) -> list[FaceCounts]:
    thrown: list[list[int]] = [[] for _ in record.players]
    for step in record.steps():
        if isinstance(step.move, Roll):
            thrown[step.before.to_move or 0] += step.move.faces
    return list(map(_judged, thrown))


def _judged(faces: list[int]) -> FaceCounts:
    dice, counts = len(faces), tuple(map(faces.count, FACES))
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
    return FaceCounts(
        counts, low, high, tuple(f for f in FACES if not low <= counts[f - 1] <= high)
    )
