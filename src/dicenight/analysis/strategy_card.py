"""A way to play Octo that fits on a card, and exactly what it costs against the best for points."""

from collections import Counter, defaultdict
from functools import cache
from itertools import combinations_with_replacement
from math import factorial, prod

from dicenight.bots import best_keep
from dicenight.games.moves import FACES, STOP, Faces
from dicenight.games.octo import DICE, bust_chance, scores_by_itself
from dicenight.odds.turn import for_points
from dicenight.wire import TypedDict

WORTH_OF_A_DIE = 1.5


class CardCell(TypedDict):
    """With this many dice left and faces closed, stop on `stop_from` or more. None is never."""

    left: int
    closed: int
    bust: float
    stop_from: int | None


class Card(TypedDict):
    cells: list[CardCell]
    worth_of_a_die: float
    mean: float
    best_mean: float
    cost: float


@cache
def make_card() -> Card:
    stops: dict[tuple[int, int], list[tuple[int, bool]]] = defaultdict(list)
    for count in range(1, DICE):
        for aside in combinations_with_replacement(FACES, count):
            if not scores_by_itself(aside):
                best = for_points().ranked(aside, ())[0]
                stops[DICE - count, len(set(aside))].append((sum(aside), best == STOP))
    limits = {shape: _best_limit(cases) for shape, cases in sorted(stops.items())}
    cells = [
        CardCell(left=left, closed=closed, bust=bust_chance(left, closed), stop_from=limit)
        for (left, closed), limit in limits.items()
    ]
    mean, best_mean = _mean_score(limits), float(for_points().scores() @ range(6 * DICE + 1))
    return Card(
        cells=cells,
        worth_of_a_die=WORTH_OF_A_DIE,
        mean=mean,
        best_mean=best_mean,
        cost=best_mean - mean,
    )


def _best_limit(cases: list[tuple[int, bool]]) -> int | None:
    """The stopping score that disagrees with the solver least often."""
    limits = [None, *sorted({points for points, _ in cases})]
    return min(limits, key=lambda limit: sum(stop != _stops(p, limit) for p, stop in cases))


def _stops(points: int, limit: int | None) -> bool:
    return limit is not None and points >= limit


def _mean_score(limits: dict[tuple[int, int], int | None]) -> float:
    @cache
    def worth(aside: Faces) -> float:
        left = DICE - len(aside)
        if scores_by_itself(aside) or _stops(sum(aside), limits.get((left, len(set(aside))))):
            return sum(aside)
        total = 0.0
        for roll, chance in _rolls(left):
            if not set(roll) <= set(aside):
                keep = best_keep(roll, aside, WORTH_OF_A_DIE)
                total += chance * worth(tuple(sorted(aside + (keep.face,) * keep.count)))
        return total

    return worth(())


@cache
def _rolls(dice: int) -> list[tuple[Faces, float]]:
    return [
        (roll, factorial(dice) / prod(map(factorial, Counter(roll).values())) / 6**dice)
        for roll in combinations_with_replacement(FACES, dice)
    ]
