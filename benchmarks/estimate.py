"""The Octo estimate against the exact answer: its error, and what following its advice costs."""

import copy

import numpy as np

from benchmarks.measure import report
from dicenight import OctoRules
from dicenight.odds.arrays import Floats
from dicenight.odds.estimate import estimated_payoffs
from dicenight.odds.last_round import LastRound
from dicenight.odds.turn import best_scores
from dicenight.odds.whole_game import Shape, WholeGame

ESTIMATED_TURNS = range(6)


def estimates(game: WholeGame, turn: int) -> Floats:
    positions = game.positions(turn).tolist()
    return np.array([estimated_payoffs(game.order, turn, tuple(totals)) for totals in positions])


def cost_of_advice(game: WholeGame, seat: int, exact: list[Floats], advised: list[Floats]) -> float:
    """One seat follows the estimate until the last round. The others play as the solver does."""
    mixed = copy.deepcopy(game)
    for turn in reversed(ESTIMATED_TURNS):
        totals = game.positions(turn)
        scores = (advised if game.order[turn] == seat else exact)[turn]
        mixed.chances[game.rows(turn, totals)] = (scores[:, None] @ mixed.payoffs(turn, totals))[
            :, 0
        ]
    return float(game.chances[0, seat] - mixed.chances[0, seat])


def three_players(rotate_start: bool) -> None:
    game = WholeGame(Shape(3, OctoRules(rounds=3, rotate_start=rotate_start)))
    game.solve()
    errors, exact, advised = [], [], []
    for turn in ESTIMATED_TURNS:
        truth, guess = game.payoffs(turn, game.positions(turn)), estimates(game, turn)
        errors.append(abs(guess - truth).max(axis=(1, 2)))
        exact.append(best_scores(truth[:, :, game.order[turn]]))
        advised.append(best_scores(guess[:, :, game.order[turn]]))
    worst = np.concatenate(errors) * 100
    print(f"Three players, rotate_start={rotate_start}: all {len(worst):,} estimated positions")
    report(
        "  worst error, for any seat after any score",
        f"{worst.max():.2f} points",
        "within 3",
        worst.max() < 3,
    )
    cost = max(cost_of_advice(game, seat, exact, advised) for seat in range(3))
    report("  following its advice all game, in the worst seat", f"{cost * 100:.3f} points")


def many_players(players: int) -> None:
    """Only the last round can be checked: the first turn of it, from 30 likely sets of totals."""
    rng, worst = np.random.default_rng(2026), 0.0
    for _ in range(30):
        totals = tuple(
            rng.normal(25 * (players - 1), 7 * (players - 1) ** 0.5, players).astype(int).tolist()
        )
        rest = LastRound(players, totals[1:])
        rest.solve()
        guess = estimated_payoffs(tuple(range(players)), 0, totals)
        worst = max(worst, abs(guess - rest.payoffs(totals, 0)).max())
    report(f"{players} players, worst error as the last round begins", f"{worst * 100:.2f} points")


def main() -> None:
    for rotate_start in (False, True):
        three_players(rotate_start)
    for players in (4, 8):
        many_players(players)
