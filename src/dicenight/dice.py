"""The app's dice. The rules never see these: they only get the faces that came up."""

import os
from hashlib import sha256

from dicenight.games import Octo, OneOFive, State
from dicenight.games.errors import IllegalMoveError, require_integer, require_number, require_type
from dicenight.games.moves import Move, Roll, Throw, parse_move, unchecked_roll
from dicenight.messages import message

_FACE_OF_BYTE = bytes(byte % 6 + 1 for byte in range(256))
# 256 is no multiple of 6, so the last four byte values would favour the low faces.
_BIASED_BYTES = bytes(range(252, 256))


class Dice:
    """Fair dice, from the operating system's randomness or from a seed.

    With a seed, roll number n (from 0) takes its faces from the bytes of SHA-256("seed:n").
    No roll depends on an earlier one, so `thrown` is all it takes to carry on a saved game.
    """

    __slots__ = ("_prefix", "thrown")

    def __init__(self, seed: int | str | None = None, thrown: int = 0) -> None:
        require_number("thrown", thrown)
        self._prefix = None if seed is None else f"{seed}:".encode()
        self.thrown = thrown

    def roll(self, count: int) -> Roll:
        """Throw one to eight dice."""
        if type(count) is not int:
            require_integer("count", count)
        if not 0 < count <= 8:
            raise IllegalMoveError(
                message("dice_count", "A roll is 1 to 8 dice, not {dice}.", dice=count)
            )
        if self._prefix is None:
            noise = os.urandom(32)
        else:
            noise = sha256(b"%b%d" % (self._prefix, self.thrown)).digest()
        self.thrown += 1
        # Fewer than eight of 32 bytes are usable less than once in 10**38 rolls.
        return unchecked_roll(tuple(noise.translate(_FACE_OF_BYTE, _BIASED_BYTES)[:count]))

    def resolve(self, state: State, move: Move | str) -> Move:
        """Turn a bare `roll` into the faces that come up. Other moves pass through."""
        if type(move) is Throw:
            try:
                count = state.dice_to_roll
            except AttributeError:  # Checked only now, since a playout comes here for every roll.
                require_type("state", state, Octo, OneOFive)
                raise
            return self.roll(count) if count else move
        return self.resolve(state, parse_move(move)) if isinstance(move, str) else move
