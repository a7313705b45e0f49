"""Every bot against every other, in two-player Octo.

A *deal* fixes the dice of each turn. Every pair plays every deal twice, once from each seat.
"""

import os
import sys
from collections.abc import Iterator, Sequence
from concurrent.futures import BrokenExecutor
from contextlib import redirect_stdout
from dataclasses import dataclass
from functools import partial
from itertools import permutations

import numpy as np

from dicenight.analysis.entrants import BotError, choice_of, load_bot
from dicenight.analysis.simulate import wilson_interval
from dicenight.dice import Dice
from dicenight.games import Octo, OctoRules, win_shares
from dicenight.games.errors import SetupError, require_between
from dicenight.games.moves import THROW
from dicenight.odds.arrays import Floats, Progress
from dicenight.odds.octo import cost_of, octo_odds
from dicenight.workers import interrupt_workers, new_pool

MAX_BOTS = 16
MAX_TURNS = 20_000_000
_TURNS_IN_A_BATCH = 4000


@dataclass(frozen=True)
class Standing:
    """`against` is its share of wins against each bot as entered. Costs are in win chance."""

    bot: str
    games: int
    win: float
    interval: tuple[float, float]
    cost_per_game: float
    cost_per_choice: float
    against: list[float | None]


def run_tournament(
    names: Sequence[str], games: int, rules: OctoRules, seed: int, progress: Progress | None = None
) -> list[Standing]:
    """`games` is for each pair, and is rounded up to an even number."""
    if not 2 <= len(names) <= MAX_BOTS:
        raise SetupError(f"a tournament takes 2 to {MAX_BOTS} bots")
    start = Octo.start(2, rules, first=0)
    turns_in_a_deal = len(start.order) * len(names) * (len(names) - 1)
    require_between("games", games, 1, 2 * (MAX_TURNS // turns_in_a_deal))
    with redirect_stdout(sys.stderr):
        for name in names:
            load_bot(name)
    octo_odds(start)  # Solved once here, so that the workers find it in the cache.
    deals, size = (games + 1) // 2, max(1, _TURNS_IN_A_BATCH // turns_in_a_deal)
    batches = [range(at, min(at + size, deals)) for at in range(0, deals, size)]
    results = []
    for result in _on_all_cores(partial(_play_deals, names, start, seed), batches):
        results.append(result)
        if progress:
            progress(len(results) / len(batches))
    tallies = np.concatenate(results)
    return [_standing(name, bot, tallies[:, bot]) for bot, name in enumerate(names)]


def _on_all_cores(play: partial[Floats], batches: list[range]) -> Iterator[Floats]:
    if len(batches) == 1:
        yield play(batches[0])
        return
    pool = new_pool(min(len(batches), os.cpu_count() or 1))
    try:
        yield from pool.map(play, batches)
    except BrokenExecutor:
        raise BotError("a bot ended its process in mid-game") from None
    finally:
        # After an error or Ctrl-C, a bot may be stuck, so the workers are not waited for.
        interrupt_workers()
        pool.shutdown(cancel_futures=True)


def _play_deals(names: Sequence[str], start: Octo, seed: int, deals: range) -> Floats:
    """`[deal, bot, rival]` is the bot's wins, the cost of its choices, and their number."""
    tallies = np.zeros((len(deals), len(names), len(names), 3))
    with redirect_stdout(sys.stderr):
        for tally, deal in zip(tallies, deals, strict=True):
            for pair in permutations(range(len(names)), 2):
                tally[pair, pair[::-1]] += _play(
                    [names[bot] for bot in pair], start, f"{seed}/{deal}"
                )
    return tallies


def _play(names: Sequence[str], state: Octo, deal: str) -> Floats:
    tally = np.zeros((2, 3))
    while (seat := state.to_move) is not None:
        # Each turn has its own dice, so that one more roll early on does not change all the rest.
        dice = Dice(f"{deal}/{state.turns_played}")
        state = state.apply(dice.resolve(state, THROW))
        while state.aside or state.rolled:
            move = state.legal()[0]
            if len(state.legal()) > 1:
                move = choice_of(names[seat], state)
                tally[seat, 1:] += cost_of(state, move), 1
            state = state.apply(dice.resolve(state, move))
    tally[:, 0] = win_shares(state)
    return tally


def _standing(name: str, bot: int, tallies: Floats) -> Standing:
    deals, entrants, _ = tallies.shape
    games = 2 * deals * (entrants - 1)
    wins, cost, choices = tallies.sum(axis=(0, 1)).tolist()
    # Games with the same deal are not independent, so their spread says how many they count as.
    by_deal, share = tallies[:, :, 0].sum(axis=1) * deals / games, wins / games
    spread = float(by_deal.var(ddof=1)) / deals if deals > 1 else 0
    worth = min(games, share * (1 - share) / spread) if spread else deals
    against = (tallies[:, :, 0].mean(axis=0) / 2).tolist()
    against[bot] = None
    return Standing(
        name,
        games,
        share,
        wilson_interval(share, worth),
        cost / games,
        cost / max(choices, 1),
        against,
    )
