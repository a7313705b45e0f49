"""The ways in which a table says no, besides an illegal move."""

from dicenight.games.errors import DiceNightError
from dicenight.messages import message


class NoPlaceError(DiceNightError):
    """The device is not the host, and has no seat."""


class ForbiddenError(DiceNightError):
    """The device has no right to do that."""


class NotFoundError(DiceNightError):
    """There is no such table, seat or code."""


class ConflictError(DiceNightError):
    """That cannot be done as the table now stands."""


NO_SUCH_SEAT = message("no_such_seat", "There is no such seat at this table.")
NO_SUCH_TABLE = message("no_such_table", "There is no such table: it may have been deleted.")
