"""The odds lab's six questions: each an exact answer, and an experiment that only throws dice."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

import numpy as np

from dicenight.analysis.race_sampler import sample_turns
from dicenight.games.moves import FACES
from dicenight.games.octo import DICE, bust_chance
from dicenight.games.one_o_five import USUAL_DICE, OneOFive, OneOFiveRules, Racer
from dicenight.messages import Figure, Message, counted, message
from dicenight.odds.arrays import Floats, Ints
from dicenight.odds.race import RaceOdds
from dicenight.odds.racer import match_chances

Generator = np.random.Generator
Unit = Literal["chance", "rolls", "rounds"]

DICE_LEFT = message("dice_left", "Dice left")


class Trials(NamedTuple):
    """A row for each trial: what it adds to each bar, its own answer, and any dice to show."""

    bars: Floats
    answers: Floats
    throws: Ints | None = None


@dataclass(frozen=True)
class Exhibit:
    """A bar for each of `ticks`, which count `outcome`. Bars that span a range have `labels`."""

    outcome: Message
    ticks: Sequence[int]
    exact: list[float]
    answer: float
    explanation: list[Message]
    experiment: Callable[[Generator, int], Trials]
    unit: Unit = "chance"
    answer_unit: Unit = "chance"
    labels: Sequence[Message] = ()


def miss(dice: int) -> Exhibit:
    def experiment(rng: Generator, trials: int) -> Trials:
        throws = rng.integers(1, 7, (trials, dice))
        bars = np.eye(dice + 1)[(throws == 1).sum(axis=1)]
        return Trials(bars, bars[:, 0], throws)

    exact = match_chances(dice)[0].tolist()
    why = counted(
        "why_miss",
        "A die has six faces, and five of them miss: that is {misses} times in {throws}.",
        "Each die misses five times in six, and all must miss at once, so multiply 5/6 by itself "
        "for every die. With {count} dice that is {misses} times in {throws}.",
        dice,
        misses=5**dice,
        throws=6**dice,
    )
    outcome = message("ones_rolled", "Ones rolled")
    return Exhibit(outcome, range(dice + 1), exact, exact[0], [why], experiment)


def last_die(dice: int) -> Exhibit:
    def experiment(rng: Generator, trials: int) -> Trials:
        bars = _rolls_by_dice_left(rng, trials, dice, face=1)
        return Trials(bars, bars.sum(axis=1))

    visits = np.linalg.inv(np.eye(dice) - match_chances(dice)[:, :dice])[0].tolist()
    if dice == 1:
        why = message("why_one_die", "One die matches one time in six, so it needs six rolls.")
    else:
        why = message(
            "why_last_die",
            "More dice find a match sooner, but one die alone needs six rolls on average. With "
            "{dice} dice a number takes {rolls} rolls, and {last} of them are with one die left.",
            dice=dice,
            rolls=Figure(sum(visits)),
            last=Figure(visits[-1]),
        )
    left = range(dice, 0, -1)
    return Exhibit(DICE_LEFT, left, visits, sum(visits), [why], experiment, "rolls", "rolls")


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
    why = message(
        "why_sixes",
        "None. Every face is as likely as every other. Sixes only feel slower because they come "
        "last, when everyone is watching.",
    )
    outcome = message("face_wanted", "Face wanted")
    return Exhibit(outcome, FACES, exact, exact[-1] - exact[0], [why], experiment, "rolls", "rolls")


def length(players: int, dice: int) -> Exhibit:
    start = OneOFive.start([Racer(dice)] * players, first=0)
    rounds, band, bands = RaceOdds(start).rounds_chances, 10, 13

    def experiment(rng: Generator, trials: int) -> Trials:
        taken = np.min([sample_turns(start, s, trials, rng) for s in range(players)], axis=0)
        return Trials(np.eye(bands)[np.minimum(taken // band, bands - 1)], taken.astype(float))

    exact = np.bincount(np.minimum(np.arange(len(rounds)) // band, bands - 1), rounds, bands)
    ticks = range(0, band * bands, band)
    labels = [message("band", "{low} to {high}", low=n, high=n + band - 1) for n in ticks[:-1]]
    labels.append(message("last_band", "{low} or more", low=ticks[-1]))
    if players == 1:
        why = message(
            "why_length_alone",
            "A player alone collects six numbers, and waits longest for the last die of each. "
            "Add players to see what changes.",
        )
    else:
        why = message(
            "why_length",
            "The game ends when the luckiest player finishes, so more players means fewer rounds. "
            "Each round is longer, though, so the game still takes more time.",
        )
    return Exhibit(
        message("rounds_taken", "Rounds"),
        ticks,
        exact.tolist(),
        rounds.mean,
        [why],
        experiment,
        answer_unit="rounds",
        labels=labels,
    )


def first(players: int, dice: int) -> Exhibit:
    start = OneOFive.start([Racer(dice), *[Racer()] * (players - 1)], first=0)

    def experiment(rng: Generator, trials: int) -> Trials:
        winners = np.argmin([sample_turns(start, s, trials, rng) for s in range(players)], axis=0)
        bars = np.eye(players)[winners]
        return Trials(bars, bars[:, 0])

    exact = list(RaceOdds(start).win)
    plain = RaceOdds(OneOFive.start([Racer()] * players, first=0)).win[0]
    going_first = message(
        "why_first",
        "With five dice each, going first is worth {points} points in a hundred.",
        points=Figure(100 * (plain - 1 / players)),
    )
    if dice == USUAL_DICE:
        handicap = message(
            "try_a_handicap",
            "A die fewer is worth far more: slide the dice down "
            "to find a handicap that feels fair.",
        )
    else:
        handicap = counted(
            "why_handicap",
            "Having {count} die in place of five makes far more difference: {points} points.",
            "Having {count} dice in place of five makes far more difference: {points} points.",
            dice,
            points=Figure(100 * abs(exact[0] - plain)),
        )
    outcome, why = message("race_winner", "Winner"), [going_first, handicap]
    return Exhibit(outcome, range(1, players + 1), exact, exact[0], why, experiment)


def bust(left: int, closed: int) -> Exhibit:
    most = DICE - closed

    def experiment(rng: Generator, trials: int) -> Trials:
        throws = rng.integers(1, 7, (trials, most))
        bars = (throws > 6 - closed).cumprod(axis=1).astype(float)
        return Trials(bars, bars[:, left - 1], throws[:, :left])

    exact = [bust_chance(dice, closed) for dice in range(1, most + 1)]
    why = counted(
        "why_bust",
        "The die must land on a closed face, so the risk is the share of closed faces: "
        "{busts} in {throws}.",
        "Each die must land on a closed face, so the risk is the share of closed faces, multiplied "
        "by itself for every die. With {count} dice that is {busts} in {throws}.",
        left,
        busts=closed**left,
        throws=6**left,
    )
    return Exhibit(DICE_LEFT, range(1, most + 1), exact, exact[left - 1], [why], experiment)


def _rolls_by_dice_left(rng: Generator, trials: int, dice: int, face: int) -> Floats:
    """Chase one face to the end. Column n counts the rolls made with n dice already aside."""
    rolls, aside = np.zeros((trials, dice)), np.zeros(trials, dtype=np.int64)
    while (going := np.flatnonzero(aside < dice)).size:
        rolls[going, aside[going]] += 1
        in_hand = np.arange(dice) >= aside[going, None]
        aside[going] += (in_hand & (rng.integers(1, 7, (going.size, dice)) == face)).sum(axis=1)
    return rolls
