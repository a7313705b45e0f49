"""The chance of each whole number."""

from bisect import bisect_left
from itertools import accumulate

from dicenight import notebook


class Distribution(tuple[float, ...]):
    """Item n is the chance of exactly n. In a notebook, it draws itself."""

    __slots__ = ()

    @property
    def mean(self) -> float:
        return sum(value * chance for value, chance in enumerate(self))

    def quantile(self, share: float) -> int:
        """The least value that is not exceeded with this chance: the median, for 0.5."""
        return min(bisect_left(list(accumulate(self)), share), len(self) - 1)

    def _repr_html_(self) -> str:
        low, high = self.quantile(0.0001), self.quantile(0.9999)
        return notebook.bars(self[low : high + 1], low, self.mean)
