"""One-O-Five, exactly. The players never affect each other, so the race is a product of runs."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from dicenight.games import OneOFive, win_shares
from dicenight.games.errors import SetupError, require_integer, require_number, require_type
from dicenight.games.one_o_five import SECONDS_PER_ROLL
from dicenight.messages import message
from dicenight.odds.arrays import Floats, as_tuple
from dicenight.odds.distribution import Distribution
from dicenight.odds.opening import starter_chances
from dicenight.odds.racer import HORIZON, Run, run_of
from dicenight.odds.understood import understands

MAX_SECONDS_PER_ROLL = 3600

_UNDERSTOOD = frozenset({"extra_roll", "play_on", "up_to", "dice", "keep_rolling"})
_FINISHED = Run(np.zeros(HORIZON), np.zeros(HORIZON), np.zeros(HORIZON))
_NEGLIGIBLE = 1e-15


@dataclass(frozen=True)
class RaceOdds:
    """Exact odds from a position, each worked out when first asked for.

    A turn under way counts as one still to play. The opening rolls are not counted.
    """

    state: OneOFive

    def __post_init__(self) -> None:
        require_type("state", self.state, OneOFive)

    @property
    def exact(self) -> bool:
        return understands(_UNDERSTOOD, self.state)

    @cached_property
    def win(self) -> tuple[float, ...]:
        """Each seat's chance to win."""
        if any(self.state.places):
            return win_shares(self.state)
        return as_tuple(np.einsum("st,st->s", self._finishes, self._others_racing))

    @cached_property
    def turns_left(self) -> tuple[float, ...]:
        """Each seat's mean number of turns to finish, if playing alone."""
        return tuple(self._reaches.sum(axis=1).tolist())

    def turns_left_chances(self, seat: int) -> Distribution:
        """The distribution of that seat's turns to finish, if playing alone."""
        require_integer("seat", seat)
        return _trimmed(self._alone(seat))

    @cached_property
    def rounds_chances(self) -> Distribution:
        """The distribution of the times that play goes round: the last finisher's turns."""
        if self.state.over:
            return Distribution([1.0])
        if self.state.rules.play_on:
            goes_on = 1 - (1 - self._reaches).prod(axis=0)
        else:
            goes_on = self._reaches.prod(axis=0)
        return _trimmed(-np.diff(goes_on, prepend=1, append=0))

    @cached_property
    def length_chances(self) -> Distribution:
        """The distribution of everyone's turns together, until the game ends."""
        players = self.state.players
        if self.state.over:
            return Distribution([1.0])
        if self.state.rules.play_on:
            size = players * HORIZON + players
            alone = np.fft.rfft([self._alone(seat) for seat in range(players)], size)
            return _trimmed(np.fft.irfft(alone.prod(axis=0), size))
        ends = np.zeros((players, HORIZON))
        for starter in np.flatnonzero(self._starters):
            last_turns = self._finishes * _others_racing(self._reaches, np.eye(players)[starter])
            ends += self._starters[starter] * np.roll(last_turns, -starter, axis=0)
        return _trimmed(np.append(0, ends.T))

    @cached_property
    def rolls_left(self) -> float:
        """The mean number of rolls, everyone's together, until the game ends."""
        if self.state.over:
            return 0.0
        rolls = np.array([run.rolls for run in self._runs])
        return float(
            rolls.sum() if self.state.rules.play_on else np.vdot(rolls, self._others_racing)
        )

    def minutes(self, seconds_per_roll: float = SECONDS_PER_ROLL) -> float:
        """The mean time left at this pace."""
        require_number("seconds_per_roll", seconds_per_roll)
        if not 0 < seconds_per_roll <= MAX_SECONDS_PER_ROLL:
            raise SetupError(
                message(
                    "bad_roll_time",
                    "A roll takes more than 0 and at most {most} seconds.",
                    most=MAX_SECONDS_PER_ROLL,
                )
            )
        return self.rolls_left * seconds_per_roll / 60

    def _alone(self, seat: int) -> Floats:
        return np.append(float(bool(self.state.places[seat])), self._finishes[seat])

    @cached_property
    def _runs(self) -> list[Run]:
        state = self.state
        earned = state.last_seat if state.mid_turn == "extra_roll" else None
        return [
            _FINISHED if racer.place else run_of(racer, state.rules, on_extra_roll=seat == earned)
            for seat, racer in enumerate(state.racers)
        ]

    @cached_property
    def _reaches(self) -> Floats:
        return np.array([run.reaches for run in self._runs])

    @cached_property
    def _finishes(self) -> Floats:
        return np.array([run.finishes for run in self._runs])

    @cached_property
    def _starters(self) -> Floats:
        if self.state.opening.settled:
            return np.asarray(np.eye(self.state.players)[self.state.to_move or 0])
        return starter_chances(self.state.opening, self.state.players)

    @cached_property
    def _others_racing(self) -> Floats:
        return _others_racing(self._reaches, self._starters)


def mean_rolls(odds: RaceOdds, seat: int) -> float:
    """That seat's share of `rolls_left`."""
    return _while_racing(odds, seat, odds._runs[seat].rolls)


def mean_sets(odds: RaceOdds, seat: int) -> float:
    """The mean number of full sets that a seat makes, from the start of a race to its end."""
    racer, rules = odds.state.racers[seat], odds.state.rules
    shorter = (run_of(racer, replace(rules, up_to=last)) for last in range(1, rules.up_to + 1))
    return sum(_while_racing(odds, seat, run.finishes) for run in shorter)


def _while_racing(odds: RaceOdds, seat: int, by_turn: Floats) -> float:
    if odds.state.rules.play_on:
        return float(by_turn.sum())
    return float(by_turn @ odds._others_racing[seat])


def _others_racing(reaches: Floats, starters: Floats) -> Floats:
    """`[seat, t]` is the chance that nobody else has finished when that seat's turn t comes.

    The seats from the starter up to this one have had one turn more than the rest.
    """
    players = len(reaches)
    racing = np.zeros_like(reaches)
    for starter in np.flatnonzero(starters):
        seats = (starter + np.arange(players)) % players
        in_order = reaches[seats]
        chance = np.full_like(reaches, starters[starter])
        chance[1:, :-1] *= in_order[:-1, 1:].cumprod(axis=0)
        chance[:-1] *= in_order[:0:-1].cumprod(axis=0)[::-1]
        racing[seats] += chance
    return racing


def _trimmed(chances: Floats) -> Distribution:
    return Distribution(as_tuple(chances[: np.flatnonzero(chances > _NEGLIGIBLE)[-1] + 1]))
