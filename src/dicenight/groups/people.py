"""Someone whom a group remembers."""

from dataclasses import dataclass

from dicenight.games.errors import SetupError, require_flag, require_one_of
from dicenight.messages import message
from dicenight.record import Player
from dicenight.record.model import ANIMALS, COLOURS
from dicenight.record.names import folded
from dicenight.table.commands import Helps


@dataclass(frozen=True, slots=True)
class Person:
    """`find` and `count` are the helps that they play with.

    `also` has the ids of those who were merged into them, so that an older file adds nobody twice.
    """

    id: str
    name: str
    animal: str
    colour: str
    find: bool = False
    count: bool = False
    also: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        object.__setattr__(self, "name", Player(self.name).name)
        if not folded(self.name):
            raise SetupError(message("name_needed", "Everyone in the album needs a name."))
        require_one_of("animal", self.animal, ANIMALS)
        require_one_of("colour", self.colour, COLOURS)
        require_flag("find", self.find)
        require_flag("count", self.count)

    @property
    def ids(self) -> tuple[str, ...]:
        return (self.id, *self.also)

    @property
    def helps(self) -> Helps:
        return {"find": self.find, "count": self.count}

    @property
    def little(self) -> bool:
        return is_little(self.helps)


def is_little(helps: Helps | None) -> bool:
    """Whoever plays with a small child's help is a small child, and is never ranked."""
    return any((helps or {}).values())
