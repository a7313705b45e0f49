"""What differs between the games when they are analysed."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from dicenight.analysis import octo_sampler, race_sampler
from dicenight.games import Octo, OneOFive, State
from dicenight.odds.arrays import Floats, Progress
from dicenight.odds.octo import OctoOdds, octo_odds
from dicenight.odds.race import RaceOdds


class Analyst(NamedTuple):
    """`odds` gives each seat's chance, and any choices, as `octo_odds` does.

    `wins` plays so many games on, with these bots and this seed. `work` is about how many
    microseconds one of them takes.
    """

    odds: Callable[..., OctoOdds]
    wins: Callable[[Any, Sequence[str], int, int, Progress | None], Floats]
    work: Callable[[Any, Sequence[str]], float]


def _race_odds(state: OneOFive, **_: object) -> OctoOdds:
    odds = RaceOdds(state)
    return OctoOdds(odds.win, odds.exact)


_ANALYSTS = {
    OneOFive.game: Analyst(_race_odds, race_sampler.wins, race_sampler.work),
    Octo.game: Analyst(octo_odds, octo_sampler.wins, octo_sampler.work),
}


def analyst_of(state: State) -> Analyst:
    return _ANALYSTS[state.game]
