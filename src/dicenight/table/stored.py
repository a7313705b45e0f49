"""What a shell stores of a table: one JSON document of details, and the moves."""

import json
from collections.abc import Sequence
from dataclasses import asdict, fields, replace
from operator import attrgetter
from typing import Any, Literal, NamedTuple

from dicenight.games.moves import Move, parse_move
from dicenight.record import Record
from dicenight.record.format import from_json, to_json
from dicenight.table.history import History
from dicenight.table.seating import USUAL_LEVEL, Seat, Seating
from dicenight.table.shared import SharedTable

Phase = Literal["gathering", "playing", "finished"]

_PLAIN = (
    *("id", "code", "secret", "series", "edits", "from_roll"),
    *("started", "hints", "pace", "locked", "rematch"),
)
_in_details = attrgetter("setup", "seating", "waiting", *_PLAIN)


class Save(NamedTuple):
    """All of it or none: new `details` if any, and the `moves` that follow the first `kept`.

    With `drops`, there are stored moves after those that must go.
    """

    details: str | None
    kept: int
    moves: tuple[Move, ...]
    drops: bool = False


def to_save(before: SharedTable | None, after: SharedTable) -> Save | None:
    """What must be stored before `after` is shown, if anything. A new table has no `before`."""
    if before is None:
        return Save(details_of(after), 0, after.history.moves_after(0))
    changed = _in_details(before) != _in_details(after) or phase_of(before) != phase_of(after)
    had, has = before.history.length, after.history.length
    if not changed and had == has:
        return None
    details = details_of(after) if changed else None
    return Save(details, min(had, has), after.history.moves_after(had), drops=has < had)


def restore(details: str, moves: Sequence[str]) -> SharedTable:
    """Raises `ValueError`, `TypeError` or `KeyError` if what was stored is damaged."""
    stored = _upgraded(json.loads(details))
    setup, seating = from_json(stored["setup"]), stored["seating"]
    history = History.of(replace(setup, moves=tuple(map(parse_move, moves))))
    seats = tuple(
        Seat(**seat | {key: tuple(seat.get(key, ())) for key in ("lost_by", "handovers")})
        for seat in seating["seats"]
    )
    waiting: Any = tuple(map(parse_move, stored["waiting"]))
    return SharedTable(
        **{name: stored[name] for name in _PLAIN},
        history=history,
        seating=Seating(**seating | {"seats": seats, "removed": tuple(seating["removed"])}),
        waiting=waiting,
        events=history.last_step.events if history.last_step else (),
    )


def phase_of(table: SharedTable) -> Phase:
    return "finished" if table.state.over else "playing" if table.started else "gathering"


def glance(details: str) -> tuple[Record, Phase | None]:
    """The set-up and the phase, without a replay. Details from 1.0.0 do not have the phase."""
    stored = json.loads(details)
    return from_json(stored["setup"]), stored.get("phase")


def details_of(table: SharedTable) -> str:
    return json.dumps(
        {name: getattr(table, name) for name in _PLAIN}
        | {
            "setup": to_json(table.setup),
            "seating": asdict(table.seating) | {"seats": list(map(_brief, table.seating.seats))},
            "waiting": list(map(str, table.waiting)),
            "phase": phase_of(table),
        }
    )


def _brief(seat: Seat) -> dict[str, Any]:
    values = ((field, getattr(seat, field.name)) for field in fields(seat))
    return {field.name: value for field, value in values if value != field.default}


def _upgraded(stored: dict[str, Any]) -> dict[str, Any]:
    """In 1.0.0, a seat was only its owner's number."""
    if "seating" in stored:
        return stored
    players = zip(stored["owners"], stored["setup"]["players"], strict=True)
    seats = [
        _brief(Seat(place, owner, level=player.get("bot", USUAL_LEVEL)))
        for place, (owner, player) in enumerate(players)
    ]
    seating = {name: stored[name] for name in ("devices", "host", "last_device")}
    return stored | {
        "seating": seating | {"seats": seats, "next_seat": len(seats), "removed": []},
        "series": stored["id"],
        "edits": stored["changes"],
        "locked": False,
        "waiting": [],
    }
