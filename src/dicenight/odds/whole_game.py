"""A whole game of Octo for two or three, solved backwards from the last turn.

Seats count from the starter. A position between turns is the turn's number, and each later seat's
total less the starter's.
"""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from itertools import accumulate
from math import prod

import numpy as np

from dicenight.games.octo import DICE, Octo, OctoRules, turn_order
from dicenight.odds.arrays import Floats, Ints
from dicenight.odds.turn import best_scores

_CHUNK = 2048


@dataclass(frozen=True)
class Shape:
    """What a solution is for. It holds the whole of the rules, so no two games ever share one."""

    players: int
    rules: OctoRules
    dice: int = DICE

    @classmethod
    def of(cls, state: Octo) -> "Shape":
        return _shape(state.players, state.rules)

    @property
    def rounds(self) -> int:
        return self.rules.rounds or self.players

    @property
    def solvable(self) -> bool:
        return self.players == 2 or (self.players == 3 and self.rounds <= 3)


@cache
def _shape(players: int, rules: OctoRules) -> Shape:
    return Shape(players, replace(rules, rounds=rules.rounds or players))


class WholeGame:
    """Each seat's chance to win from every position, when each plays for their own."""

    def __init__(self, shape: Shape) -> None:
        self.shape = shape
        self.order = turn_order(shape.players, shape.rounds, shape.rules.rotate_start, 0)
        self._scores = np.arange(6 * shape.dice + 1)
        steps = np.eye(shape.players, dtype=np.int64)[list(self.order)] * self._scores[-1]
        # The highest total that each seat can have, before each turn and at the end.
        self._most: Ints = np.vstack([0 * steps[0], steps.cumsum(axis=0)])
        self._boxes = [tuple(most[0] + most[1:] + 1) for most in self._most]
        self._starts = list(accumulate(map(prod, self._boxes), initial=0))
        self.chances: Floats = np.zeros((self._starts[-1], shape.players))

    def payoffs(self, turn: int, totals: Ints) -> Floats:
        """`[..., score, seat]` is that seat's chance after this turn ends on that score."""
        after = totals[..., None, :] + np.outer(self._scores, self._mover(turn))
        return self.chances[self.rows(turn + 1, after)]

    def solve(self) -> None:
        deque(self.solving(), maxlen=0)

    def solving(self) -> Iterator[float]:
        """Solve it a little at a time, yielding the share that is done."""
        last = len(self.order)
        finals = self.positions(last)
        winners = finals == finals.max(axis=1, keepdims=True)
        self.chances[self.rows(last, finals)] = winners / winners.sum(axis=1, keepdims=True)
        by_turn = [self.positions(turn) for turn in range(last)]
        done, whole = 0, sum(map(len, by_turn))
        for turn in reversed(range(last)):
            for at in range(0, len(by_turn[turn]), _CHUNK):
                totals = by_turn[turn][at : at + _CHUNK]
                payoffs = self.payoffs(turn, totals)
                scores = best_scores(payoffs[:, :, self.order[turn]], self.shape.dice)
                self.chances[self.rows(turn, totals)] = (scores[:, None] @ payoffs)[:, 0]
                done += len(totals)
                yield done / whole

    def _mover(self, turn: int) -> Ints:
        return np.asarray((np.arange(self.shape.players) == self.order[turn]).astype(np.int64))

    def positions(self, turn: int) -> Ints:
        """One set of totals for each position that can come up, the lowest total being 0."""
        most = self._most[turn]
        leads = np.indices(self._boxes[turn]).reshape(self.shape.players - 1, -1).T - most[0]
        totals = np.insert(leads, 0, 0, axis=1)
        totals -= totals.min(axis=1, keepdims=True)
        return np.asarray(totals[(totals <= most).all(axis=1)])

    def rows(self, turn: int, totals: Ints) -> Ints:
        leads = totals[..., 1:] - totals[..., :1] + self._most[turn][0]
        within = np.ravel_multi_index(tuple(np.moveaxis(leads, -1, 0)), self._boxes[turn])
        return np.asarray(self._starts[turn] + within)
