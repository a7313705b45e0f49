"""A call from a worker: JSON in, and JSON out."""

import json
from collections.abc import Callable
from dataclasses import asdict
from typing import Any

from dicenight.games.errors import DiceNightError, cause_of
from dicenight.wire import problem_of


def answer(function: Callable[..., Any], arguments: str, *files: bytes) -> str:
    """`{"value": ...}`, or `{"problem": ...}` for a refusal. Any other error is raised."""
    try:
        reply = {"value": function(*json.loads(arguments), *files)}
    except DiceNightError as error:
        reply = {"problem": problem_of(cause_of(error))}
    return json.dumps(reply, default=asdict, allow_nan=False)
