"""Small numbers of dice, in a player's words."""

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight")
_FACES = ("", "ones", "twos", "threes", "fours", "fives", "sixes")


def dice(count: int) -> str:
    """'1 die', '5 dice'."""
    return "1 die" if count == 1 else f"{count} dice"


def some(count: int, face: int) -> str:
    """'one 5', 'three 5s'."""
    return f"{_NUMBERS[count]} {face}{'' if count == 1 else 's'}"


def plural(face: int) -> str:
    """'threes'."""
    return _FACES[face]


def sum_of(count: int, face: int) -> str:
    """'five threes make 15'."""
    if count == 1:
        return f"one {_NUMBERS[face]} makes {face}"
    return f"{_NUMBERS[count]} {_FACES[face]} make {count * face}"
