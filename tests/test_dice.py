from collections import Counter
from hashlib import sha256

import pytest

from dicenight import Dice


def test_seeded_dice_follow_the_documented_method():
    dice = Dice("abc")
    for number in range(200):
        usable = [byte for byte in sha256(f"abc:{number}".encode()).digest() if byte < 252]
        assert dice.roll(8).faces == tuple(byte % 6 + 1 for byte in usable[:8])


def test_the_faces_come_up_evenly():
    dice = Dice(1)
    counts = Counter(face for _ in range(15_000) for face in dice.roll(8).faces)
    chi_squared = sum((counts[face] - 20_000) ** 2 / 20_000 for face in range(1, 7))
    assert chi_squared < 20.5  # The 99.9th percentile, with five degrees of freedom.


def test_unseeded_dice_do_not_repeat():
    assert len({Dice().roll(8) for _ in range(20)}) > 15


@pytest.mark.parametrize("count", [0, -1, 9])
def test_a_roll_is_one_to_eight_dice(count):
    with pytest.raises(ValueError, match="1 to 8"):
        Dice().roll(count)
