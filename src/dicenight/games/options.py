"""An option is declared once, as a field. Its check, flag, schema and set-up control follow."""

from collections.abc import Mapping
from dataclasses import field, fields
from functools import cache
from typing import Any, NamedTuple

from dicenight.games.errors import require_between, require_flag
from dicenight.messages import Message


class Option(NamedTuple):
    """A number from `least` to `most`, or a flag if those are None.

    `label` names its control on the page, and `help` explains its flag in the terminal.
    """

    name: str
    usual: int | bool | None
    label: Message
    help: str
    least: int | None = None
    most: int | None = None

    def check(self, value: object) -> None:
        if self.least is None or self.most is None:
            require_flag(self.name, value)
        elif value is not None or self.usual is not None:
            require_between(self.name, value, self.least, self.most)


def option(
    usual: int | bool | None, label: Message, help: str, between: tuple[int, ...] = ()
) -> Any:
    """A dataclass field that is an option."""
    return field(default=usual, metadata={"option": (label, help, *between)})


@cache
def options_of(kind: type) -> tuple[Option, ...]:
    declared: Any = (f for f in fields(kind) if "option" in f.metadata)
    return tuple(Option(f.name, f.default, *f.metadata["option"]) for f in declared)


def check_options(holder: object) -> None:
    kind: type = type(holder)
    for declared in options_of(kind):
        declared.check(getattr(holder, declared.name))


def unusual_options(holder: object) -> Mapping[str, int | bool]:
    """The options that are not at their usual values."""
    kind: type = type(holder)
    values = ((o, getattr(holder, o.name)) for o in options_of(kind))
    return {declared.name: value for declared, value in values if value != declared.usual}
