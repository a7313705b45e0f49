"""Everything that a device can ask of a table. A `seat` here is a seat's `id`, not its place."""

from typing import Any, Literal, NotRequired

from dicenight.wire import TypedDict


class Helps(TypedDict, total=False):
    """What a small child does for themselves in a race, while the table waits."""

    find: bool
    count: bool


class MoveCommand(TypedDict):
    """The mover's move, in answer to the view of that `revision`. `next` follows a keep."""

    type: Literal["move"]
    move: str
    revision: int
    next: NotRequired[str | None]
    hold: NotRequired[bool]


class ChangeCommand(TypedDict):
    """Host: a `set` move, made as soon as no turn is under way. The latest for an option counts."""

    type: Literal["change"]
    move: str


class UndoCommand(TypedDict):
    type: Literal["undo"]
    revision: int


class JoinCommand(TypedDict):
    """While players gather: add a seat, and claim it unless it is a computer's."""

    type: Literal["join"]
    player: dict[str, Any]


class SeatCommand(TypedDict):
    """`release` hands a seat to the host. `leave` does too, or removes one that its owner added."""

    type: Literal["claim", "release", "leave", "remove"]
    seat: int


class EditCommand(TypedDict):
    """`player` has a record's fields. One left out stays as it is, and null clears it."""

    type: Literal["edit"]
    seat: int
    player: NotRequired[dict[str, Any]]
    helps: NotRequired[Helps]


class SettingsCommand(TypedDict):
    type: Literal["settings"]
    pace: NotRequired[float]
    locked: NotRequired[bool]


class PlainCommand(TypedDict):
    type: Literal["let_go", "start", "rematch", "delete"]


Command = (
    MoveCommand
    | ChangeCommand
    | UndoCommand
    | JoinCommand
    | SeatCommand
    | EditCommand
    | SettingsCommand
    | PlainCommand
)
