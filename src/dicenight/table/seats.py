"""The commands that join, claim, edit and give up seats."""

from dataclasses import replace

from dicenight.games import HANDICAPS
from dicenight.record import Player
from dicenight.record.format import read_player
from dicenight.table import rights
from dicenight.table.commands import EditCommand, Helps, JoinCommand, SeatCommand
from dicenight.table.rights import require
from dicenight.table.seating import Seating
from dicenight.table.shared import SharedTable

_HOST_ONLY = {"bot", *HANDICAPS}


def join(table: SharedTable, token: str, command: JoinCommand) -> SharedTable:
    given = {key: value for key, value in command["player"].items() if value is not None}
    if given.keys() & _HOST_ONLY:
        require(rights.is_host(table, table.seating.device_of(token)))
    require(rights.may_join(table))
    player, place = read_player(table.setup.game, given), len(table.setup.players)
    table = _with_player(replace(table, seating=table.seating.with_new_seat()), place, player)
    if player.bot:
        return table
    seating, device = table.seating.with_device(token)
    seat = replace(seating.seats[place], owner=device, added_by=device)
    return replace(table, seating=seating.with_seat(place, seat))


def claim(table: SharedTable, token: str, command: SeatCommand) -> SharedTable:
    place = table.seating.place_of(command["seat"])
    require(rights.may_claim(table, table.seating.device_of(token), place))
    player = table.setup.players[place]
    # While players gather, the host only minds the free seats.
    loser = table.seating.host if table.started and not player.bot else None
    table = _with_player(table, place, replace(player, bot=None))
    seating, device = table.seating.with_device(token)
    if seating.seats[place].owner == device:
        return table
    return _reseated(table, seating.with_owner(place, device, loser=loser))


def release(table: SharedTable, device: int | None, command: SeatCommand) -> SharedTable:
    place = _own_place(table, device, command["seat"])
    owner = table.seating.seats[place].owner
    loser = None if owner == device else owner
    return _reseated(table, table.seating.with_owner(place, None, loser=loser))


def remove(table: SharedTable, device: int | None, command: SeatCommand) -> SharedTable:
    place = _own_place(table, device, command["seat"])
    require(rights.may_remove(table, device, place))
    players, first, owner = table.setup.players, table.setup.first, table.seating.seats[place].owner
    first = None if first is None or first == place else first - (first > place)
    setup = replace(table.setup, players=(*players[:place], *players[place + 1 :]), first=first)
    seating = table.seating.without_seat(place, loser=None if owner == device else owner)
    return replace(table.edited(table.history.with_setup(setup)), seating=seating)


def leave(table: SharedTable, device: int | None, command: SeatCommand) -> SharedTable:
    seats = table.seating.seats
    seat = seats[_own_place(table, device, command["seat"])]
    extra = seat.added_by == device and not table.started and len(seats) > 1
    return (remove if extra else release)(table, device, command)


def edit(table: SharedTable, device: int | None, command: EditCommand) -> SharedTable:
    place, given = _own_place(table, device, command["seat"]), command.get("player", {})
    if given.keys() & _HOST_ONLY:
        require(rights.is_host(table, device))
    if given.keys() & HANDICAPS.keys():
        require(rights.is_gathering(table))
    # Clearing another game's handicap is harmless, though giving one is refused.
    read = {k: v for k, v in given.items() if v is not None or k not in HANDICAPS}
    wanted = read_player(table.setup.game, read)
    player = replace(table.setup.players[place], **{key: getattr(wanted, key) for key in given})
    table = _with_player(table, place, player)
    return _with_helps(table, place, command["helps"]) if "helps" in command else table


def _own_place(table: SharedTable, device: int | None, seat_id: int) -> int:
    require(rights.has_place(table, device))
    place = table.seating.place_of(seat_id)
    require(rights.owns_or_hosts(table, device, place))
    return place


def _with_player(table: SharedTable, place: int, player: Player) -> SharedTable:
    """Change a seat's player, or add one after the last."""
    players = (*table.setup.players[:place], player, *table.setup.players[place + 1 :])
    if players == table.setup.players:
        return table
    if table.history.length and bool(player.bot) != bool(table.setup.players[place].bot):
        seat = table.seating.seats[place].handed_over(table.history.length)
        table = replace(table, seating=table.seating.with_seat(place, seat))
    table = table.edited(table.history.with_setup(replace(table.setup, players=players)))
    if not player.bot:
        return table
    seating = table.seating.with_owner(place, None, loser=table.seating.seats[place].owner)
    seating = seating.with_seat(place, replace(seating.seats[place], level=player.bot))
    hold = None if table.hold and table.hold.seat == place else table.hold
    return replace(table, seating=seating, hold=hold)


def _with_helps(table: SharedTable, place: int, news: Helps) -> SharedTable:
    """A task that is switched off no longer holds the table."""
    seat, hold = table.seating.seats[place], table.hold
    if hold and hold.seat == place and hold.tasks:
        tasks = tuple(task for task in hold.tasks if news.get(task, True))
        hold = hold._replace(tasks=tasks) if tasks else None
    helps: Helps = {**(seat.helps or {}), **news}
    seating = table.seating.with_seat(place, replace(seat, helps=helps))
    return replace(table, seating=seating, hold=hold)


def _reseated(table: SharedTable, seating: Seating) -> SharedTable:
    """A hold ends when its seat changes hands, so the game never waits for one who has left."""
    hold = table.hold
    if hold and seating.seats[hold.seat].owner != table.seating.seats[hold.seat].owner:
        hold = None
    return replace(table, seating=seating, hold=hold)
