"""Run an exhibit. With the same seed, more trials add to the earlier ones and never change them."""

from collections.abc import Callable
from typing import Any

import numpy as np

from dicenight.analysis import exhibits
from dicenight.games.errors import SetupError, quote, require_between, require_one_of
from dicenight.games.octo import DICE

MAX_TRIALS = 50_000
_BLOCK = 2500
_COURSE_POINTS = 80

# Each slider's least, usual and greatest value.
_DICE = (1, 5, 8)
_EXHIBITS: dict[str, tuple[Callable[..., exhibits.Exhibit], dict[str, tuple[int, int, int]]]] = {
    "miss": (exhibits.miss, {"dice": _DICE}),
    "last-die": (exhibits.last_die, {"dice": _DICE}),
    "sixes": (exhibits.sixes, {"dice": _DICE}),
    "length": (exhibits.length, {"players": (1, 1, 8), "dice": _DICE}),
    "first": (exhibits.first, {"players": (2, 2, 8), "dice": _DICE}),
    "bust": (exhibits.bust, {"left": (1, 2, 7), "closed": (1, 3, 5)}),
}


def run_exhibit(name: str, given: dict[str, int], trials: int, seed: int) -> dict[str, Any]:
    require_one_of("the exhibit", name, tuple(_EXHIBITS))
    require_between("trials", trials, 0, MAX_TRIALS)
    build, sliders = _EXHIBITS[name]
    if unknown := given.keys() - sliders.keys():
        raise SetupError(f"this exhibit has no setting called {quote(min(unknown))}")
    settings = {key: given.get(key, usual) for key, (_, usual, _) in sliders.items()}
    if name == "bust":
        # Each closed face has used up a die.
        room = {"closed": DICE - settings["left"], "left": DICE - settings["closed"]}
        sliders = {
            k: (low, usual, min(most, max(1, room[k]))) for k, (low, usual, most) in sliders.items()
        }
    for key, (least, _, most) in sliders.items():
        require_between(key, settings[key], least, most)
    exhibit = build(**settings)
    return {
        "sliders": [
            {"name": key, "least": least, "most": most, "value": settings[key]}
            for key, (least, _, most) in sliders.items()
        ],
        **{
            key: getattr(exhibit, key)
            for key in ("outcome", "labels", "exact", "answer", "unit", "answer_unit")
        },
        "trials": trials,
        "most_trials": MAX_TRIALS,
        **_measure(exhibit, trials, seed),
    }


def _measure(exhibit: exhibits.Exhibit, trials: int, seed: int) -> dict[str, Any]:
    if not trials:
        return {"measured": [], "course": [], "last_throw": []}
    rng = np.random.default_rng(seed)
    blocks = [exhibit.experiment(rng, _BLOCK) for _ in range(0, trials, _BLOCK)]
    running = np.concatenate([block.answers for block in blocks]).cumsum()
    marks = np.unique(np.geomspace(1, trials, _COURSE_POINTS).round().astype(int)).tolist()
    throws = blocks[-1].throws
    return {
        "measured": np.concatenate([block.bars for block in blocks])[:trials].mean(axis=0).tolist(),
        "course": [(mark, float(running[mark - 1] / mark)) for mark in marks],
        "last_throw": [] if throws is None else throws[(trials - 1) % _BLOCK].tolist(),
    }
