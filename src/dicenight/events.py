"""What a move did, as `step` and `Table.play` tell it."""

from dicenight.games.events import (
    Blank,
    Busted,
    Changed,
    Completed,
    ExtraRoll,
    Finished,
    OpeningRolled,
    OpeningTied,
    Rolled,
    Scored,
    SetAside,
    Started,
    Won,
)

__all__ = [
    "Blank",
    "Busted",
    "Changed",
    "Completed",
    "ExtraRoll",
    "Finished",
    "OpeningRolled",
    "OpeningTied",
    "Rolled",
    "Scored",
    "SetAside",
    "Started",
    "Won",
]
