"""One device's own part of a view: its seats, and what it may do now."""

from dicenight.games.checks import MAX_PLAYERS
from dicenight.table import rights
from dicenight.table.automatic import throw_for_bot
from dicenight.table.games import table_game
from dicenight.table.shapes import LostSeat, SeatRight, You
from dicenight.table.shared import SharedTable
from dicenight.table.view import Present


def you_at(table: SharedTable, device: int | None, present: Present = ()) -> You:
    seating, state, hold = table.seating, table.state, table.hold
    places, host = range(len(seating.seats)), device == seating.host
    speaks_for = [place for place in places if seating.player_of(place) == device]
    seats = [place for place in speaks_for if not table.setup.players[place].bot]
    may = [rights.offered(table, device, place) for place in places]
    to_act = speaks_for if throw_for_bot(table) else seats
    return {
        "device": device,
        "host": host,
        "seats": seats,
        "speaks_for": speaks_for,
        "turn": table.started and not hold and state.to_move in to_act,
        "holding": hold is not None and hold.seat in speaks_for,
        "may_let_go": hold is not None and not rights.owns_or_hosts(table, device, hold.seat),
        "may_undo": bool(table.history.undoable()) and not rights.may_undo(table, device),
        "may_join": not host and len(places) < MAX_PLAYERS and not rights.may_join(table),
        "may": may,
        "stand_in": _stand_in(table, may, present),
        "lost": [_lost(table, place) for place in places if device in seating.seats[place].lost_by],
        "removed": device in seating.removed,
        "race_choices": table_game(state).choices(state, table.waiting) if host else [],
    }


def _stand_in(table: SharedTable, may: list[list[SeatRight]], present: Present) -> SeatRight | None:
    """The host may take any seat back, and anyone may take one that the host has left."""
    place = table.hold.seat if table.hold else table.state.to_move
    if place is None or not table.started or table.setup.players[place].bot:
        return None
    if table.seating.player_of(place) in present:
        return None
    return next((right for right in may[place] if right in ("release", "claim")), None)


def _lost(table: SharedTable, place: int) -> LostSeat:
    if table.setup.players[place].bot:
        return {"seat": place, "to": "computer"}
    with_host = table.seating.player_of(place) == table.seating.host
    return {"seat": place, "to": "host" if with_host else "device"}
