"""A game as its set-up and its moves. Only `files` touches a disk, so it is not imported here."""

from dicenight.record.format import dumps, loads
from dicenight.record.model import Player, Proof, Record, RecordError, Step

__all__ = ["Player", "Proof", "Record", "RecordError", "Step", "dumps", "loads"]
