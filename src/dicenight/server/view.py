"""The view: everything that a device needs to draw a table, and nothing secret."""

from functools import cache
from typing import Any, NamedTuple

from pydantic.alias_generators import to_snake
from pydantic_core import to_json

from dicenight.games import Octo, OneOFive, State
from dicenight.games.events import Changed, Event
from dicenight.games.moves import Change, Keep, Move, SetKeepRolling, SetPlayOn, SetUpTo
from dicenight.record import Step
from dicenight.record.model import ANIMALS, COLOURS, told_apart
from dicenight.record.summary import summary
from dicenight.table.tabletop import tabletop
from dicenight.server.hosting import Hosting
from dicenight.server.served import ServedTable


class Presence(NamedTuple):
    """What is true of a table only while it is in memory. A watcher's device is None."""

    devices: list[int | None]
    held: int | None
    throw_for_bot: bool


class Viewer:
    """Writes one table's views. What a move cannot change is worked out once, not every move."""

    def __init__(self) -> None:
        self._hosting: Hosting | None = None
        self._settings: dict[str, Any] = {}
        self._seats: list[dict[str, Any]] = []
        self._changes: dict[object, list[str]] = {}

    def view(self, table: ServedTable, presence: Presence) -> bytes:
        """JSON in the shape of `schemas.View`."""
        hosting, state = table.hosting, table.state
        if hosting is not self._hosting:
            self._hosting, self._settings, self._seats = (
                hosting,
                _settings(hosting),
                _seats(hosting),
            )
        view = summary([seat["name"] for seat in self._seats], state)
        for seat, player in enumerate(view["players"]):
            player |= self._seats[seat]
            player["connected"] = hosting.player_of(seat) in presence.devices
            if isinstance(state, OneOFive):
                player["dice"] = state.racers[seat].dice
                player["keep_rolling"] = state.racers[seat].keep_rolling
        view |= self._settings
        view |= {
            "revision": table.revision,
            "watchers": presence.devices.count(None),
            "held": presence.held,
            "throw_for_bot": presence.throw_for_bot,
            "proof": table.proof,
            "opening": not state.opening.settled,
            "opening_totals": _opening_totals(state),
            "dice_to_roll": state.dice_to_roll,
            "tabletop": tabletop(state, table.last_step)._asdict(),
            "events": list(map(_event, table.events)),
            "undone": table.undone and str(table.undone),
            "legal": [_option(state, move) for move in state.legal()] if hosting.started else [],
            "short_entries": list(map(str, state.short_entries())) if table.real_dice else [],
            "undo": _undo(table.undoable),
            "race": self._race(state) if isinstance(state, OneOFive) else None,
            "octo": _octo(state) if isinstance(state, Octo) else None,
        }
        return to_json(view)

    def _race(self, state: OneOFive) -> dict[str, Any]:
        # Most rolls leave all of this, and so the changes on offer, as they were.
        racers = [(racer.number, racer.keep_rolling, racer.place) for racer in state.racers]
        key = (state.rules.up_to, state.rules.play_on, state.mid_turn, *racers)
        if key not in self._changes:
            self._changes = {key: [str(c) for c in state.changes() if _alters(state, c)]}
        return {
            "up_to": state.rules.up_to,
            "extra_roll": state.rules.extra_roll,
            "play_on": state.rules.play_on,
            "mid_turn": state.mid_turn,
            "changes": self._changes[key],
        }


def _settings(hosting: Hosting) -> dict[str, Any]:
    shown = ("id", "code", "started", "hints", "pace", "host", "rematch")
    return {name: getattr(hosting, name) for name in shown} | {"dice": hosting.setup.dice or "app"}


def _seats(hosting: Hosting) -> list[dict[str, Any]]:
    """A player who chose no look gets one from their seat. All 32 differ."""
    names = hosting.setup.names
    labels = told_apart(names)
    return [
        {
            "name": names[seat],
            "label": labels[seat],
            "bot": player.bot,
            "animal": player.animal or ANIMALS[seat % len(ANIMALS)],
            "colour": player.colour or COLOURS[(seat + seat // len(ANIMALS)) % len(COLOURS)],
            "device": hosting.owners[seat],
        }
        for seat, player in enumerate(hosting.setup.players)
    ]


def _opening_totals(state: State) -> list[int | None]:
    if state.opening.settled:
        return []
    totals = dict(zip(state.opening.contenders, state.opening.totals, strict=False))
    return [totals.get(seat) for seat in range(state.players)]


_event_type = cache(to_snake)


def _event(event: Event) -> dict[str, Any]:
    if isinstance(event, Changed):
        return {"type": "changed", "change": str(event.change)}
    return {"type": _event_type(type(event).__name__)} | {
        name: getattr(event, name) for name in event.__match_args__
    }


def _option(state: State, move: Move) -> dict[str, Any]:
    if not isinstance(state, Octo) or not isinstance(move, Keep):
        return {"move": str(move)}
    after = state.apply(move)
    return {
        "move": str(move),
        "face": move.face,
        "count": move.count,
        "banks": state.points + move.face * move.count,
        "next": list(map(str, after.legal())) if after.aside else [],
    }


def _undo(step: Step | None) -> dict[str, Any] | None:
    if step is None:
        return None
    seat = None if isinstance(step.move, Change) else step.before.to_move
    return {"move": str(step.move), "seat": seat}


def _alters(state: OneOFive, change: Change) -> bool:
    match change:
        case SetKeepRolling(seat, on):
            return on != state.racers[seat].keep_rolling
        case SetUpTo(number):
            return number != state.rules.up_to
        case SetPlayOn():
            return not state.rules.play_on


def _octo(state: Octo) -> dict[str, Any]:
    chasing = state.last_round and state.players > 1 and state.opening.settled and not state.over
    return {
        "round": state.round,
        "rounds": state.rounds,
        "rotate_start": state.rotate_start,
        "scorekeeper": state.scorekeeper,
        "points": state.points,
        "closed": sorted(state.closed),
        "to_lead": max(0, state.points - state.lead + 1) if chasing else None,
    }
