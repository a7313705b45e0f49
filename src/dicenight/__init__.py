"""Dice Night: One-O-Five and Reiner Knizia's Octo.

The public API is the names in `__all__`. Modules that it does not name are private.
"""

from dicenight.dice import Dice
from dicenight.games import events, moves
from dicenight.games.errors import DiceNightError, IllegalMoveError, InvalidMoveError, SetupError
from dicenight.games.moves import Move, parse_move
from dicenight.games.octo import Octo, OctoRules
from dicenight.games.one_o_five import OneOFive, OneOFiveRules, Racer
from dicenight.record import Player, Record, RecordError, Step, dumps, load, loads, save
from dicenight.table import Table

__version__ = "0.1.0"

__all__ = [
    "Dice",
    "DiceNightError",
    "IllegalMoveError",
    "InvalidMoveError",
    "Move",
    "Octo",
    "OctoRules",
    "OneOFive",
    "OneOFiveRules",
    "Player",
    "Racer",
    "Record",
    "RecordError",
    "SetupError",
    "Step",
    "Table",
    "dumps",
    "events",
    "load",
    "loads",
    "moves",
    "parse_move",
    "save",
]
