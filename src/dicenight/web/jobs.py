"""What the solver's processes run. NumPy is imported there, and never in the server itself."""

import multiprocessing
import os
import signal
import threading
from typing import Any

import dicenight
from dicenight.games import Octo, OneOFive, State
from dicenight.games.one_o_five import SECONDS_PER_ROLL
from dicenight.record import Record


def settle_in() -> None:
    """Give way to the server, leave Ctrl-C to it, and never outlive it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(10)
    threading.Thread(target=_follow_parent, daemon=True).start()


def _follow_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)


def odds(state: State) -> dict[str, Any]:
    from dicenight.analysis import reports

    if isinstance(state, Octo):
        return reports.octo_json(state, dicenight.octo_odds(state, wait=False))
    return reports.race_json(dicenight.RaceOdds(state), SECONDS_PER_ROLL)


def hint(state: State) -> dict[str, Any]:
    from dicenight.analysis import reports

    return reports.hint_json(dicenight.hint(state, wait=False))


def fair_race(
    start: OneOFive, favour: int | None, chance: float, minutes: float | None
) -> dict[str, Any]:
    suggested = dicenight.fair_race(start, favour=favour, chance=chance, minutes=minutes)
    return {
        name: {
            "dice": [racer.dice for racer in odds.state.racers],
            "keep_rolling": [racer.keep_rolling for racer in odds.state.racers],
            "up_to": odds.state.rules.up_to,
            "first": odds.state.opening.starter,
            "win": odds.win,
            "minutes": odds.minutes(),
        }
        for name, odds in (("given", dicenight.RaceOdds(start)), ("suggested", suggested))
    }


def review(record: Record) -> dict[str, Any]:
    from dicenight.analysis import reports

    return reports.review_json(dicenight.review(record))
