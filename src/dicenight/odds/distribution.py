"""The chance of each whole number."""

from bisect import bisect_left
from itertools import accumulate

from dicenight.games.errors import require_number


class Distribution(tuple[float, ...]):
    """Item n is the chance of exactly n."""

    __slots__ = ()

    @property
    def mean(self) -> float:
        return sum(value * chance for value, chance in enumerate(self))

    def quantile(self, share: float) -> int:
        """The least value that is not exceeded with this chance: the median, for 0.5."""
        require_number("share", share)
        return min(bisect_left(list(accumulate(self)), share), len(self) - 1)
