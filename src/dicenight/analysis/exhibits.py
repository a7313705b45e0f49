"""The odds lab's six questions: each an exact answer, and an experiment that only throws dice."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from dicenight.analysis.race_sampler import sample_turns
from dicenight.games.moves import FACES
from dicenight.games.octo import DICE, bust_chance
from dicenight.games.one_o_five import OneOFive, OneOFiveRules, Racer
from dicenight.odds.arrays import Floats, Ints
from dicenight.odds.race import RaceOdds
from dicenight.odds.racer import match_chances

Generator = np.random.Generator


class Trials(NamedTuple):
    """A row for each trial: what it adds to each bar, its own answer, and any dice to show."""

    bars: Floats
    answers: Floats
    throws: Ints | None = None


@dataclass(frozen=True)
class Exhibit:
    outcome: str
    labels: list[str]
    exact: list[float]
    answer: float
    experiment: Callable[[Generator, int], Trials]
    unit: str = "chance"
    answer_unit: str = "chance"


def miss(dice: int) -> Exhibit:
    def experiment(rng: Generator, trials: int) -> Trials:
        throws = rng.integers(1, 7, (trials, dice))
        bars = np.eye(dice + 1)[(throws == 1).sum(axis=1)]
        return Trials(bars, bars[:, 0], throws)

    exact = match_chances(dice)[0].tolist()
    return Exhibit("Ones rolled", list(map(str, range(dice + 1))), exact, exact[0], experiment)


def last_die(dice: int) -> Exhibit:
    def experiment(rng: Generator, trials: int) -> Trials:
        bars = _rolls_by_dice_left(rng, trials, dice, face=1)
        return Trials(bars, bars.sum(axis=1))

    visits = np.linalg.inv(np.eye(dice) - match_chances(dice)[:, :dice])[0].tolist()
    labels = list(map(str, range(dice, 0, -1)))
    return Exhibit("Dice left", labels, visits, sum(visits), experiment, "rolls", "rolls")


def sixes(dice: int) -> Exhibit:
    def experiment(rng: Generator, trials: int) -> Trials:
        bars = np.array([_rolls_by_dice_left(rng, trials, dice, f).sum(axis=1) for f in FACES]).T
        return Trials(bars, bars[:, -1] - bars[:, 0])

    def rolls_for(face: int) -> float:
        start = OneOFive.start([Racer(dice)], OneOFiveRules(up_to=face, extra_roll=False))
        for _ in range(1, face):
            start = start.apply(f"match {dice}")
        return RaceOdds(start).rolls_left

    exact = list(map(rolls_for, FACES))
    return Exhibit(
        "Face wanted",
        list(map(str, FACES)),
        exact,
        exact[-1] - exact[0],
        experiment,
        "rolls",
        "rolls",
    )


def length(players: int, dice: int) -> Exhibit:
    start = OneOFive.start([Racer(dice)] * players, first=0)
    rounds, band, bands = RaceOdds(start).rounds_chances, 10, 13

    def experiment(rng: Generator, trials: int) -> Trials:
        taken = np.min([sample_turns(start, s, trials, rng) for s in range(players)], axis=0)
        return Trials(np.eye(bands)[np.minimum(taken // band, bands - 1)], taken.astype(float))

    exact = np.bincount(np.minimum(np.arange(len(rounds)) // band, bands - 1), rounds, bands)
    labels = [f"{n * band} to {(n + 1) * band - 1}" for n in range(bands - 1)]
    labels.append(f"{(bands - 1) * band} or more")
    return Exhibit("Rounds", labels, exact.tolist(), rounds.mean, experiment, answer_unit="rounds")


def first(players: int, dice: int) -> Exhibit:
    start = OneOFive.start([Racer(dice), *[Racer()] * (players - 1)], first=0)

    def experiment(rng: Generator, trials: int) -> Trials:
        winners = np.argmin([sample_turns(start, s, trials, rng) for s in range(players)], axis=0)
        bars = np.eye(players)[winners]
        return Trials(bars, bars[:, 0])

    exact = list(RaceOdds(start).win)
    return Exhibit(
        "Winner", [str(seat + 1) for seat in range(players)], exact, exact[0], experiment
    )


def bust(left: int, closed: int) -> Exhibit:
    most = DICE - closed

    def experiment(rng: Generator, trials: int) -> Trials:
        throws = rng.integers(1, 7, (trials, most))
        bars = (throws > 6 - closed).cumprod(axis=1).astype(float)
        return Trials(bars, bars[:, left - 1], throws[:, :left])

    exact = [bust_chance(dice, closed) for dice in range(1, most + 1)]
    return Exhibit(
        "Dice left", list(map(str, range(1, most + 1))), exact, exact[left - 1], experiment
    )


def _rolls_by_dice_left(rng: Generator, trials: int, dice: int, face: int) -> Floats:
    """Chase one face to the end. Column n counts the rolls made with n dice already aside."""
    rolls, aside = np.zeros((trials, dice)), np.zeros(trials, dtype=np.int64)
    while (going := np.flatnonzero(aside < dice)).size:
        rolls[going, aside[going]] += 1
        in_hand = np.arange(dice) >= aside[going, None]
        aside[going] += (in_hand & (rng.integers(1, 7, (going.size, dice)) == face)).sum(axis=1)
    return rolls
