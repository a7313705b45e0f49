"""The moves of both games. `str(move)` writes the notation, and `parse_move` reads it."""

from dicenight.games.moves import (
    Bust,
    Keep,
    Match,
    Roll,
    Score,
    SetKeepRolling,
    SetPlayOn,
    SetUpTo,
    Stop,
    Throw,
)

__all__ = [
    "Bust",
    "Keep",
    "Match",
    "Roll",
    "Score",
    "SetKeepRolling",
    "SetPlayOn",
    "SetUpTo",
    "Stop",
    "Throw",
]
