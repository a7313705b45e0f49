"""What Dice Night raises for bad input. Every message is written for a player."""


class DiceNightError(ValueError):
    """Bad input of any kind."""


class InvalidMoveError(DiceNightError):
    """The text is not a move in either game."""


class IllegalMoveError(DiceNightError):
    """The move is well formed, but cannot be played here."""


class SetupError(DiceNightError):
    """The players or options do not make a game."""


def require_between(name: str, value: object, low: int, high: int) -> None:
    if type(value) is not int or not low <= value <= high:
        raise SetupError(f"{name} must be a whole number from {low} to {high}, not {quote(value)}")


def require_flag(name: str, value: object) -> None:
    if not isinstance(value, bool):
        raise SetupError(f"{name} must be true or false, not {quote(value)}")


def require_one_of(name: str, value: object, choices: tuple[str, ...]) -> None:
    if value not in choices:
        listed = f"{', '.join(choices[:-1])} or {choices[-1]}"
        raise SetupError(f"{name} must be {listed}, not {quote(value)}")


def require_type(name: str, value: object, *kinds: type) -> None:
    """For the library's callers: a slip in a program, so no `DiceNightError`."""
    if not isinstance(value, kinds):
        wanted = " or ".join(kind.__name__ for kind in kinds)
        raise TypeError(f"{name} must be {wanted}, not {type(value).__name__}")


def quote(value: object) -> str:
    """Someone's input, short and free of control characters, for use in a message."""
    text = repr(value[:60] if isinstance(value, str) else value)
    return text if len(text) <= 44 else f"{text[:40]}..."
