"""Play a game out many times from where its record ends."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import NormalDist

import numpy as np

from dicenight import bots
from dicenight.analysis.race_sampler import race_winners
from dicenight.dice import Dice
from dicenight.games import Octo, State, win_shares
from dicenight.games.errors import SetupError, require_between, require_type
from dicenight.odds.arrays import Floats, Progress, as_tuple
from dicenight.odds.octo import octo_odds
from dicenight.record import Record
from dicenight.record.model import MAX_SEED

MAX_GAMES = 10_000_000
USUAL_GAMES = 10_000
# In rough microseconds: the limit is a quarter of an hour, and the default a quarter of a minute.
_MOST_WORK = 900e6
_USUAL_WORK = 15e6
_Z_95 = NormalDist().inv_cdf(0.975)


@dataclass(frozen=True)
class Simulation:
    """`win` is each seat's share of the games, and `interval` its 95% confidence interval."""

    games: int
    win: tuple[float, ...]
    interval: tuple[tuple[float, float], ...]


def simulate(
    record: Record, games: int | None = None, *, seed: int = 0, progress: Progress | None = None
) -> Simulation:
    """A seat with no bot plays as the master. The same seed always gives the same result."""
    require_type("record", record, Record)
    state = record.replay()
    seats = [player.bot or "master" for player in record.players]
    work = _work_per_game(state, seats)
    most = min(MAX_GAMES, max(1, int(_MOST_WORK / work)))
    if games is None:
        games = min(USUAL_GAMES, max(1, int(_USUAL_WORK / work)))
    if type(games) is not int or not 1 <= games <= most:
        raise SetupError(f"this game can be simulated 1 to {most:,} times, not {games}")
    require_between("seed", seed, -MAX_SEED, MAX_SEED)
    if any(state.places):
        wins = games * np.array(win_shares(state))
    elif isinstance(state, Octo):
        wins = _octo_wins(state, seats, games, seed, progress)
    else:
        rng = np.random.default_rng([seed < 0, abs(seed)])
        wins = race_winners(state, games, rng, progress)
    shares = as_tuple(wins / games)
    return Simulation(games, shares, tuple(wilson_interval(share, games) for share in shares))


def wilson_interval(share: float, games: float) -> tuple[float, float]:
    """Unlike the usual formula, it stays honest near 0 and 1. Shared wins make it a little wide."""
    spare = _Z_95**2 / games
    middle = (share + spare / 2) / (1 + spare)
    half = (spare * share * (1 - share) + spare**2 / 4) ** 0.5 / (1 + spare)
    return min(share, max(0.0, middle - half)), max(share, min(1.0, middle + half))


def _octo_wins(
    start: Octo, seats: Sequence[str], games: int, seed: int, progress: Progress | None
) -> Floats:
    if "master" in seats:
        octo_odds(start, progress=progress)
    wins, dice = np.zeros(start.players), Dice(seed)
    for played in range(1, games + 1):
        state = start
        while (seat := state.to_move) is not None:
            state = state.apply(dice.resolve(state, bots.choose(seats[seat], state, wait=True)))
        wins += win_shares(state)
        if progress:
            progress(played / games)
    return wins


def _work_per_game(state: State, seats: Sequence[str]) -> float:
    if not isinstance(state, Octo):
        return state.players
    players, masters = state.players, seats.count("master")
    rounds = state.rounds - state.turns_played // players
    work = 1 + 60 * players * rounds
    if players == 1 or (players == 2 and rounds <= 3):
        return work + 300 * masters * rounds
    last_round = 4000 * players**2 if masters and players > 2 and (players, rounds) != (3, 3) else 0
    return work + last_round + masters * rounds * (1500 + 300 * players)
