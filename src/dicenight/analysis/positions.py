"""An Octo position from a description, reached through the rules so that it is a possible one."""

import re
from collections.abc import Sequence
from itertools import groupby
from typing import Any

from dicenight.games.errors import SetupError, quote, require_between
from dicenight.games.moves import Bust, Faces, Keep, Roll, Score
from dicenight.games.octo import DICE, MAX_SCORE, Octo, OctoRules, scores_by_itself

_TYPICAL_TURN = 25


def describe_position(
    totals: Sequence[int],
    rules: OctoRules,
    *,
    aside: Faces = (),
    rolled: Faces = (),
    in_round: int | None = None,
    mover: int | None = None,
) -> Octo:
    """Seat 0 started. A round or mover left out is the one that fits the totals best."""
    state = Octo.start(len(totals), rules, first=0)
    if in_round is not None:
        require_between("the round", in_round, 1, state.rounds)
    if mover is not None and not 0 <= mover < state.players:
        raise SetupError(f"the player to move must be from 1 to {state.players}")
    left = list(totals)
    for seat in state.order[: _turn(state, totals, in_round, mover)]:
        points = min(left[seat], MAX_SCORE)
        left[seat] -= points
        state = state.apply(Score(points) if points else Bust())
    return _in_mid_turn(state, aside, rolled)


def parse_totals(text: str) -> list[int]:
    entries = re.split(r"[,;\s]+", text.strip(" ,"))
    if not all(entry.isdecimal() and len(entry) < 9 for entry in entries):
        raise SetupError(f"write the totals like 52,24, not {quote(text)}")
    return list(map(int, entries))


def description_of(state: Octo) -> dict[str, Any]:
    """What `describe_position` needs to find this position again, with its starter as seat 0."""
    starter = state.opening.seat
    return {
        "totals": [*state.totals[starter:], *state.totals[:starter]],
        "mover": ((state.to_move or 0) - starter) % state.players,
        "round": state.round,
        "rounds": state.rounds,
        "rotate_start": state.rotate_start,
        "aside": state.aside,
        "rolled": state.rolled,
    }


def _turn(start: Octo, totals: Sequence[int], in_round: int | None, mover: int | None) -> int:
    misfits: dict[int, int] = {}
    had = [0] * start.players
    for turn, seat in enumerate(start.order):
        asked = in_round in (None, turn // start.players + 1) and mover in (None, seat)
        pairs = list(zip(totals, had, strict=True))
        if asked and all(0 <= total <= MAX_SCORE * turns for total, turns in pairs):
            misfits[turn] = sum((total - _TYPICAL_TURN * turns) ** 2 for total, turns in pairs)
        had[seat] += 1
    if not misfits:
        raise SetupError(
            f"no such turn can start with these totals: a turn scores 0 to {MAX_SCORE}, "
            f"player 1 starts, and the game has {start.rounds} round(s)"
        )
    return min(misfits, key=misfits.__getitem__)


def _in_mid_turn(state: Octo, aside: Faces, rolled: Faces) -> Octo:
    dice = len(aside) + len(rolled)
    if dice > DICE or (rolled and dice < DICE):
        raise SetupError(
            f"Octo has {DICE} dice, and {len(aside)} aside with {len(rolled)} rolled make {dice}"
        )
    if scores_by_itself(aside):
        raise SetupError("with those dice set aside the turn has already scored by itself")
    for face, group in groupby(aside):
        if face in state.closed:
            raise SetupError(
                f"{face}s cannot be kept twice in a turn: write those kept at once side by side"
            )
        state = state.apply(Roll((face,) * state.dice_to_roll)).apply(Keep(face, len(list(group))))
    if rolled and state.closed.issuperset(rolled):
        raise SetupError("that roll is a bust: it shows only closed faces")
    return state.apply(Roll(rolled)) if rolled else state
