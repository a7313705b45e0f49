"""Octo's last round, exactly, for any number of players.

Of those who have finished, all that matters to the rest is the best total and how many share it.
"""

from collections import deque
from collections.abc import Iterator

import numpy as np

from dicenight.games.octo import MAX_SCORE
from dicenight.odds.arrays import Floats, Ints
from dicenight.odds.turn import best_scores

_SCORES = np.arange(MAX_SCORE + 1)
# A lead over the best total still to play: from already beaten to out of reach.
_LEADS = np.arange(-1, MAX_SCORE + 2)


class LastRound:
    """Each one's chances when the given totals are still to play, and from each later turn on."""

    def __init__(self, players: int, to_play: tuple[int, ...]) -> None:
        self._players, self._to_play = players, to_play
        # By players left: [lead, sharing - 1] is the chance of each leader, then of each to come.
        self._tables: list[Floats] = []

    @property
    def size(self) -> int:
        """How many turns there are to solve."""
        return len(_LEADS) * sum(range(self._players - len(self._to_play), self._players))

    def covers(self, totals: tuple[int, ...], mover: int) -> bool:
        later = totals[mover + 1 :]
        return len(totals) == self._players and later == self._to_play[::-1][: len(later)][::-1]

    def solve(self) -> None:
        deque(self.solving(), maxlen=0)

    def solving(self) -> Iterator[float]:
        """Solve it a little at a time, yielding the share that is done."""
        done = 0
        for left in range(1, len(self._to_play) + 1):
            to_play, finished = self._to_play[-left:], self._players - left
            best = np.repeat(_LEADS, finished) + max(to_play)
            sharing = np.tile(np.arange(1, finished + 1), len(_LEADS))
            outcomes = self._after_turn(to_play, best, sharing)
            chances = best_scores(outcomes[:, :, 1])[:, None] @ outcomes
            self._tables.append(chances.reshape(len(_LEADS), finished, -1))
            done += len(best)
            yield done / self.size

    def payoffs(self, totals: tuple[int, ...], mover: int) -> Floats:
        """`[score, player]` is each one's chance after the mover's turn, all in playing order."""
        finished = np.array(totals[:mover], dtype=np.int64)
        best = finished.max(initial=-1)
        leaders = finished == best
        outcomes = self._after_turn(totals[mover:], np.array([best]), np.array([leaders.sum()]))[0]
        return np.hstack([outcomes[:, :1] * leaders, outcomes[:, 1:]])

    def _after_turn(self, to_play: tuple[int, ...], best: Ints, sharing: Ints) -> Floats:
        """`[case, score]` is the chance of each present leader, the mover, and each later one."""
        total, later = to_play[0] + _SCORES, to_play[1:]
        best, sharing = best[:, None], sharing[:, None]
        now_sharing = np.where(total > best, 1, sharing + (total == best))
        if later:
            lead = np.clip(np.maximum(best, total) - max(later), _LEADS[0], _LEADS[-1])
            rest = self._tables[len(later) - 1][lead - _LEADS[0], now_sharing - 1]
        else:
            rest = 1 / now_sharing[..., None]
        each = rest[..., 0]
        return np.dstack([each * (total <= best), each * (total >= best), rest[..., 1:]])
