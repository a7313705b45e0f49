"""What the solver's processes run. NumPy is imported there, and never in the server itself."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Sequence
from dataclasses import asdict
from importlib import import_module
from typing import Any

import dicenight
from dicenight.games import Octo, OctoRules, OneOFive, State
from dicenight.games.moves import Move
from dicenight.games.one_o_five import SECONDS_PER_ROLL
from dicenight.record import Record
from dicenight.web.game import Game
from dicenight.web.hosting import Hosting
from dicenight.web.view import Presence, Viewer


def settle_in() -> None:
    """Give way to the server, leave Ctrl-C to it, and never outlive it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(10)
    threading.Thread(target=_follow_parent, daemon=True).start()
    import_module("dicenight.analysis.reports")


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

    return reports.full_review_json(record)


def moment(hosting: Hosting, moves: Sequence[Move]) -> bytes:
    return Viewer().view(Game(hosting, moves), Presence([], None, throw_for_bot=False))


def position(totals: list[int], rules: OctoRules, where: dict[str, Any]) -> dict[str, Any]:
    from dicenight.analysis import positions, reports

    return reports.position_json(positions.describe_position(totals, rules, **where))


def puzzle(grade: str, seed: int) -> dict[str, Any]:
    from dicenight.analysis import reports, trainer

    state, obvious = trainer.find_puzzle(grade, seed)
    return reports.position_json(state) | {"obvious": str(obvious)}


def exhibit(name: str, settings: dict[str, int], trials: int, seed: int) -> dict[str, Any]:
    from dicenight.analysis import lab

    return lab.run_exhibit(name, settings, trials, seed)


def strategy_card() -> dict[str, Any]:
    from dicenight.analysis import strategy_card

    return asdict(strategy_card.make_card())
