"""A game as its set-up and its moves, and the file that holds one."""

from dicenight.record.files import load, save
from dicenight.record.format import dumps, loads
from dicenight.record.model import Player, Proof, Record, RecordError, Step

__all__ = ["Player", "Proof", "Record", "RecordError", "Step", "dumps", "load", "loads", "save"]
