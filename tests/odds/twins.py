"""Slow, plain versions of the clever algorithms, in exact fractions."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product

from dicenight.games.octo import turn_order


@cache
def rolls(dice):
    counts = Counter(tuple(sorted(roll)) for roll in product(range(1, 7), repeat=dice))
    return [(roll, Fraction(count, 6**dice)) for roll, count in counts.items()]


def mix(weighted):
    weighted = list(weighted)
    return tuple(sum(p * v[i] for p, v in weighted) for i in range(len(weighted[0][1])))


def best_turn(dice, outcome):
    """Try every keep of every roll. `outcome(score)` is a tuple, and the largest mean is best."""

    @cache
    def after_keep(aside):
        stop = outcome(sum(aside))
        return stop if len(aside) == dice or len(set(aside)) == 6 else max(stop, roll(aside))

    def choose(aside, faces):
        keeps = [(f,) * n for f in set(faces) - set(aside) for n in range(1, faces.count(f) + 1)]
        return max((after_keep(tuple(sorted(aside + keep))) for keep in keeps), default=outcome(0))

    def roll(aside):
        return mix((p, choose(aside, faces)) for faces, p in rolls(dice - len(aside)))

    return roll(())


def whole_game(players, rounds, rotate_start, dice):
    """A function from a turn's number and the totals to each seat's chance."""
    order = turn_order(players, rounds, rotate_start, 0)

    @cache
    def chances(turn, totals):
        if min(totals):
            return chances(turn, tuple(total - min(totals) for total in totals))
        if turn == len(order):
            return tuple(Fraction(t == max(totals), totals.count(max(totals))) for t in totals)
        mover = order[turn]

        def outcome(score):
            wins = chances(turn + 1, tuple(t + score * (s == mover) for s, t in enumerate(totals)))
            return wins[mover], score, *wins

        return best_turn(dice, outcome)[2:]

    return chances
