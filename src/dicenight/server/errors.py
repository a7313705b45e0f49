"""The ways in which the server itself says no. A table's own are in `table.errors`."""

from dicenight.games.errors import DiceNightError


class BusyError(DiceNightError):
    """A limit has been met, and waiting will help."""


class UnavailableError(DiceNightError):
    """The disk or the solver has failed."""


class FullError(DiceNightError):
    """There is no room to keep it."""


class TooLargeError(DiceNightError):
    """The request is past its limit."""


class WrongHostError(DiceNightError):
    """The request names some other server."""
