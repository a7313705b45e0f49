"""The one way into a shared table: who asks and what they ask go in; the next table comes out."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any, Literal, NamedTuple

from dicenight.games.errors import SetupError
from dicenight.messages import message
from dicenight.table import play, rights, seats
from dicenight.table.commands import Command, SettingsCommand
from dicenight.table.errors import ConflictError, NoPlaceError
from dicenight.table.rights import require
from dicenight.table.shared import MAX_PACE, SharedTable

# A device may make up its own token, so that a lost reply cannot lose its seat.
SHORTEST_TOKEN = 32
_MOST_HOSTS = 100


class Outcome(NamedTuple):
    """Store `stored.to_save(before, table)`, and then show `table`.

    `then` is left to the shell: make `shared.rematch_of` it if there is none, or delete it.
    """

    table: SharedTable
    then: Literal["rematch", "delete"] | None = None


def handle(table: SharedTable, token: str | None, command: Command) -> Outcome:
    """Raises a `DiceNightError` to refuse."""
    device = table.seating.device_of(token)
    if command["type"] == "join":
        return Outcome(seats.join(table, _fit_for_a_seat(token), command))
    if command["type"] == "claim":
        return Outcome(seats.claim(table, _fit_for_a_seat(token), command))
    if command["type"] in _PLAYERS:
        return Outcome(_PLAYERS[command["type"]](table, device, command))
    require(rights.is_host(table, device))
    if command["type"] == "settings":
        return Outcome(_with_settings(table, command))
    if command["type"] == "start":
        return Outcome(
            table if table.started else replace(table.edited(table.history), started=True)
        )
    if command["type"] == "delete":
        return Outcome(table, "delete")
    if not any(table.state.places):
        raise ConflictError(message("rematch_too_early", "A rematch comes after the game."))
    return Outcome(table, "rematch")


def with_new_host(table: SharedTable, token: str) -> SharedTable:
    """For a shell that has checked a host code. The old host's device is then only a watcher."""
    return replace(table, seating=table.seating.with_host(token))


def with_second_host(table: SharedTable, token: str) -> SharedTable:
    """For a shell that has checked the device's right. One that the table knows keeps its place."""
    seating = table.seating
    hosts = sum(device == seating.host for device in seating.devices.values())
    if seating.device_of(token) is not None or hosts >= _MOST_HOSTS:
        return table
    return replace(table, seating=seating.with_second_host(_fit_for_a_seat(token)))


def _fit_for_a_seat(token: str | None) -> str:
    if token is None or len(token) < SHORTEST_TOKEN:
        raise NoPlaceError(
            message(
                "short_token",
                "Taking a seat needs a token of at least {least} characters.",
                least=SHORTEST_TOKEN,
            )
        )
    return token


def _with_settings(table: SharedTable, command: SettingsCommand) -> SharedTable:
    pace = command.get("pace", table.pace)
    if not 0 <= pace <= MAX_PACE:
        raise SetupError(message("bad_pace", "The pace is 0 to {most} seconds.", most=MAX_PACE))
    return replace(table, pace=pace, locked=command.get("locked", table.locked))


_PLAYERS: Mapping[str, Callable[[SharedTable, int | None, Any], SharedTable]] = {
    "move": play.move,
    "change": play.change,
    "undo": play.undo,
    "let_go": play.let_go,
    "release": seats.release,
    "leave": seats.leave,
    "remove": seats.remove,
    "edit": seats.edit,
}
