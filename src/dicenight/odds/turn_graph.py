"""Every point that an Octo turn can reach between rolls, and the keeps that join them."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cache
from itertools import combinations_with_replacement
from math import factorial

import numpy as np

from dicenight.games.moves import FACES, Faces
from dicenight.games.octo import DICE
from dicenight.odds.arrays import Floats, Ints

START = 0


@dataclass(frozen=True)
class Layer:
    """The nodes with the same number of dice `left` and of `open` faces, which roll alike.

    `children[count - 1, face, node]` is the node after keeping that many of that open face, and
    those first two indices, flattened, number the keeps. `at_most` has an axis for each open face,
    flattened too, and `strides[keep]` is one step along the axis of that keep's face.
    """

    nodes: slice
    left: int
    open: int
    children: Ints
    strides: Ints
    at_most: Floats


class TurnGraph:
    """Dice set aside matter only by their closed faces, their number and their sum."""

    def __init__(self, dice: int) -> None:
        shapes: dict[tuple[int, int], set[tuple[int, int, int]]] = defaultdict(set)
        for count in range(dice + 1):
            for aside in combinations_with_replacement(FACES, count):
                shapes[dice - count, len(FACES) - len(set(aside))].add(_key(aside))
        # Most dice first, so that every node comes before its children.
        ordered = [(shape, sorted(shapes[shape])) for shape in sorted(shapes, reverse=True)]
        keys = [key for _, group in ordered for key in group]
        self.scores = dice * max(FACES) + 1
        self.points: Ints = np.array([points for _, _, points in keys])
        self.by_points = self.points.argsort()
        self.first_with_points = self.points[self.by_points].searchsorted(np.arange(self.scores))
        self._nodes = np.zeros((2 ** len(FACES), dice + 1, self.scores), dtype=np.int64)
        self._nodes[tuple(np.array(keys).T)] = np.arange(len(keys))
        self.layers = [
            self._layer(left, open_faces, np.array(group))
            for (left, open_faces), group in ordered
            if left and open_faces
        ]

    def node(self, aside: Faces) -> int:
        return int(self._nodes[_key(aside)])

    def _layer(self, left: int, open_faces: int, keys: Ints) -> Layer:
        closed, kept, points = keys.T
        is_open = (keys[:, :1] >> np.arange(len(FACES)) & 1) == 0
        faces = np.nonzero(is_open)[1].reshape(len(keys), open_faces).T + 1
        counts = np.arange(1, left + 1)[:, None, None]
        first = int(self._nodes[tuple(keys[0])])
        return Layer(
            nodes=slice(first, first + len(keys)),
            left=left,
            open=open_faces,
            children=self._nodes[closed | 1 << faces - 1, kept + counts, points + faces * counts],
            strides=np.tile((left + 1) ** np.arange(open_faces), left),
            at_most=_at_most(left, open_faces).ravel(),
        )


@cache
def turn_graph(dice: int = DICE) -> TurnGraph:
    return TurnGraph(dice)


def _key(aside: Faces) -> tuple[int, int, int]:
    return sum(1 << face - 1 for face in set(aside)), len(aside), sum(aside)


def _at_most(dice: int, open_faces: int) -> Floats:
    """`[a, b, ...]` is the chance of at most a of the first open face, b of the second, and so on.

    It is a coefficient of the product of each face's exponential series, cut off at its limit.
    """
    powers = np.arange(dice + 1)
    series = 1 / np.array([factorial(power) for power in powers])
    gaps = powers - powers[:, None]
    # times[limit, p, q]: multiplying by one face's series takes power p to power q.
    times = np.where((gaps >= 0) & (gaps <= powers[:, None, None]), series[gaps], 0)
    halves = [
        series * (len(FACES) - open_faces) ** powers * (factorial(dice) / len(FACES) ** dice),
        np.eye(dice + 1)[0],
    ]
    for face in range(open_faces):
        halves[face % 2] = np.tensordot(halves[face % 2], times, axes=(-1, 1))
    one, other = (half.reshape(-1, dice + 1) for half in halves)
    return np.asarray(one @ other[:, ::-1].T.copy())
