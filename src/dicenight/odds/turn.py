"""The best way to play one Octo turn, given what each final score is worth.

Rolls are never listed. The keeps at a node are ranked from worst to best, and the chance of taking
one is the chance that no better keep is on offer, less the chance that it is not on offer either.
Both are "at most so many of each face", which the graph has in a table.
"""

from dataclasses import dataclass
from functools import cache, lru_cache

import numpy as np

from dicenight.games.moves import FACES, STOP, THROW, Faces, Keep, Move
from dicenight.games.octo import DICE, keeps
from dicenight.odds.arrays import Flags, Floats, Ints
from dicenight.odds.turn_graph import START, Layer, TurnGraph, turn_graph

# Payoffs that span less than this are equal, and the turn is played for points.
DECIDED = 1e-10
# What a point adds to a payoff scaled from 0 to 1: enough to break a tie, and no more.
_TIE_BREAK = 1e-11
# Some choices have exactly the same mean. This much of a point makes the safer one the better.
_BUST_PENALTY = 1e-7
# A keep's number rides in the last bits of its value, so that one sort ranks both.
_KEEP_BITS = np.int64(63)
# Values this close differ only by rounding. Then stopping is better, since it cannot bust.
_SAME = 1 + 1e-13
_BATCH = 48


@dataclass(frozen=True)
class _Ranking:
    """For each node of a layer and each payoff: the keeps, worst first, and the chance of each."""

    layer: Layer
    keeps: Ints
    chances: Floats
    worth: Floats
    rolls: Flags

    def children(self, nodes: Ints, payoffs: Ints | int) -> Ints:
        width = self.layer.children.shape[-1]
        return np.asarray(
            self.layer.children.take(self.keeps[nodes, payoffs] * width + nodes[:, None])
        )


def best_scores(payoffs: Floats, dice: int = DICE) -> Floats:
    """For each row of payoffs by score, the chance of each score when the turn is played for it."""
    graph = turn_graph(dice)
    # Equal rows are solved once: above all, those of games already decided.
    goals = np.ascontiguousarray(_goals(payoffs))
    rows = goals.view(np.dtype((np.void, goals[0].nbytes))).ravel()
    _, firsts, repeats = np.unique(rows, return_index=True, return_inverse=True)
    batches = (goals[firsts[at : at + _BATCH]] for at in range(0, len(firsts), _BATCH))
    return np.concatenate([_scores(graph, _solve(graph, batch)[1]) for batch in batches])[repeats]


class Plan:
    """The best play for one payoff, from any point in the turn."""

    def __init__(self, payoff: Floats, dice: int = DICE) -> None:
        self._graph = turn_graph(dice)
        self._goal = _goals(payoff[None])
        best, rankings = _solve(self._graph, self._goal)
        self._best = best[:, 0]
        self._span = float(np.ptp(payoff))
        self._rolling, self._rolls = np.zeros(len(best)), np.zeros(len(best), dtype=np.bool_)
        for ranking in rankings:
            self._rolling[ranking.layer.nodes] = ranking.worth[:, 0]
            self._rolls[ranking.layer.nodes] = ranking.rolls[:, 0]

    def ranked(self, aside: Faces, rolled: Faces) -> list[Move]:
        """The choices, best first."""
        if rolled:
            choices = keeps(rolled, aside)
            return [*sorted(choices, key=lambda keep: -self._best[self._node(aside, keep)])]
        if not aside:
            return [THROW]
        return [THROW, STOP] if self._rolls[self._graph.node(aside)] else [STOP, THROW]

    def cost(self, aside: Faces, rolled: Faces, move: Move) -> float:
        """How much less this choice is worth than the best, in the payoff's own units."""
        best, chosen = (self._worth(aside, m) for m in (self.ranked(aside, rolled)[0], move))
        return max(0.0, best - chosen) * self._span

    def _worth(self, aside: Faces, move: Move) -> float:
        if isinstance(move, Keep):
            return float(self._best[self._node(aside, move)])
        if move == STOP:
            return float(self._goal[0, sum(aside)])
        return float(self._rolling[self._graph.node(aside)])

    def scores_after(self, aside: Faces, move: Move) -> Floats:
        """The chance of each score after this choice, playing on by the plan."""
        best, rolling = _outcomes(self._graph, self._goal.tobytes())
        scores: Floats
        if isinstance(move, Keep):
            scores = best[self._node(aside, move)]
        elif move == STOP:
            scores = np.eye(self._graph.scores)[sum(aside)]
        else:
            scores = rolling[self._graph.node(aside)]
        return np.asarray(scores)

    def scores(self, aside: Faces = (), rolled: Faces = ()) -> Floats:
        """The chance of each score from here."""
        return self.scores_after(aside, self.ranked(aside, rolled)[0])

    def _node(self, aside: Faces, keep: Keep) -> int:
        return self._graph.node(aside + (keep.face,) * keep.count)


def plan_for(payoff: Floats) -> Plan:
    return _plan_for(payoff.tobytes())


@lru_cache(maxsize=1024)
def _plan_for(payoff: bytes) -> Plan:
    return Plan(np.frombuffer(payoff))


@cache
def for_points() -> Plan:
    """With nothing at stake, the tie-break decides everything."""
    return Plan(np.zeros(turn_graph().scores))


def for_target(target: int) -> Plan:
    return plan_for((np.arange(turn_graph().scores) >= target).astype(np.float64))


# Kept apart from the plans, since these take a hundred times the memory and bots never need them.
@lru_cache(maxsize=8)
def _outcomes(graph: TurnGraph, goal: bytes) -> tuple[Floats, Floats]:
    """The chance of each score from each node: by the plan, and if the player rolls."""
    best = np.eye(graph.scores)[graph.points]
    rolling = np.zeros_like(best)
    for ranking in reversed(_solve(graph, np.frombuffer(goal)[None])[1]):
        nodes = ranking.layer.nodes
        children = ranking.children(np.arange(len(ranking.rolls)), 0)
        rolling[nodes] = (ranking.chances @ best[children])[:, 0]
        rolling[nodes, 0] += ranking.layer.at_most[0]
        np.copyto(best[nodes], rolling[nodes], where=ranking.rolls)
    best.flags.writeable = rolling.flags.writeable = False
    return best, rolling


def _goals(payoffs: Floats) -> Floats:
    """Payoffs scaled from 0 to 1, with points to break ties. All are above 0, for the sort."""
    lowest = payoffs.min(axis=1, keepdims=True)
    span = payoffs.max(axis=1, keepdims=True) - lowest
    scaled = (payoffs - lowest) / np.where(span > DECIDED, span, np.inf)
    goals: Floats = scaled + _TIE_BREAK * np.arange(1, payoffs.shape[1] + 1)
    goals[:, 0] -= _TIE_BREAK * _BUST_PENALTY
    return goals


def _solve(graph: TurnGraph, goals: Floats) -> tuple[Floats, list[_Ranking]]:
    """Backwards through the turn: what each node is worth, a column for each payoff."""
    best = goals.T.take(graph.points, axis=0)
    rankings = []
    for layer in reversed(graph.layers):
        ranked, chances, worth = _rank(layer, best)
        worth += layer.at_most[0] * goals[:, 0]
        rolls = (worth > best[layer.nodes] * _SAME) | (layer.nodes.start == START)
        np.copyto(best[layer.nodes], worth, where=rolls)
        rankings.append(_Ranking(layer, ranked, chances, worth, rolls))
    return best, rankings[::-1]


def _rank(layer: Layer, best: Floats) -> tuple[Ints, Floats, Floats]:
    """The keeps in order, the chance of taking each, and what they are worth together."""
    offers = best.view(np.int64).take(layer.children, axis=0)
    keeps, nodes, payoffs = layer.left * layer.open, *offers.shape[2:]
    if layer.left == 1:
        # One die leaves nothing to choose, and most nodes are of this kind.
        shape = (nodes, payoffs, keeps)
        worth = offers[0].view(np.float64).sum(axis=0) / len(FACES)
        return (
            np.broadcast_to(np.arange(keeps), shape),
            np.broadcast_to(1 / len(FACES), shape),
            worth,
        )
    offers &= ~_KEEP_BITS
    offers |= np.arange(keeps).reshape(layer.left, layer.open, 1, 1)
    # Whoever rolls three of a face may keep two instead. Positive floats compare as their bits do.
    for count in range(1, layer.left):
        np.maximum(offers[count], offers[count - 1], out=offers[count])
    offers = offers.reshape(keeps, -1).T.copy()
    offers.sort()
    ranked = offers & _KEEP_BITS
    # Each keep raises its face's limit by one. Summing all rows as one is several times faster.
    steps = layer.strides.take(ranked)
    steps[1:, 0] -= len(layer.at_most) - 1
    nothing_better = layer.at_most.take(steps.ravel().cumsum())
    chances = nothing_better.copy()
    chances[1:] -= nothing_better[:-1]
    chances[::keeps] = nothing_better[::keeps] - layer.at_most[0]
    chances = chances.reshape(nodes, payoffs, keeps)
    worth = np.einsum("npk,npk->np", chances, offers.view(np.float64).reshape(chances.shape))
    return ranked.reshape(chances.shape), chances, worth


def _scores(graph: TurnGraph, rankings: list[_Ranking]) -> Floats:
    """Forwards through the turn: where the chance that starts at the first roll comes to rest."""
    width = rankings[0].rolls.shape[1]
    at = np.zeros((len(graph.points), width))
    at[START] = 1
    for ranking in rankings:
        here = at[ranking.layer.nodes]
        nodes, payoffs = np.nonzero(ranking.rolls & (here > 0))
        moving = here[nodes, payoffs]
        here[nodes, payoffs] = 0
        arriving = ranking.chances[nodes, payoffs] * moving[:, None]
        places = ranking.children(nodes, payoffs) * width + payoffs[:, None]
        np.add.at(at.ravel(), places.ravel(), arriving.ravel())
        # The start has no points, so a bust can rest there.
        at[START] += ranking.layer.at_most[0] * np.bincount(payoffs, moving, width)
    return np.add.reduceat(at[graph.by_points], graph.first_with_points).T
