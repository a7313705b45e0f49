"""Reading a record takes time in proportion to its moves."""

import json
from functools import partial

from benchmarks.measure import best_of, report
from dicenight import loads


def record(moves: int) -> str:
    players = [{}] * 32
    game = {"format": 1, "game": "one-o-five", "players": players, "first": 0}
    return json.dumps(game | {"moves": ["roll 23456"] * moves})


def main() -> None:
    short, long = (best_of(3, partial(loads, record(n))) / n for n in (1_000, 100_000))
    report("a move of a 32-player record, among 1,000", f"{short * 1e6:.1f} us")
    report("a move of a 32-player record, among 100,000", f"{long * 1e6:.1f} us")
    report("long / short", f"{long / short:.2f}", "under 1.5", long / short < 1.5)
