"""A table as IndexedDB holds it."""

from dataclasses import replace
from typing import NotRequired

from dicenight.games.errors import DiceNightError
from dicenight.messages import message
from dicenight.table import automatic
from dicenight.table.shapes import Task, View, You
from dicenight.table.shared import Hold, SharedTable
from dicenight.table.stored import restore, to_save
from dicenight.table.view import view_of
from dicenight.table.you import you_at
from dicenight.wire import TypedDict


class Pause(TypedDict):
    """What the table waits for. Here a reload is a restart, so this is stored too."""

    hold: tuple[int, tuple[Task, ...]] | None
    bot_chose_to_roll: bool


class Shown(TypedDict):
    """With this, a page draws the table before Python has started."""

    view: View
    you: You
    due: bool


class Origin(TypedDict, total=False):
    """For the album: the `people` whom set-up named, or the table that this rematch `follows`."""

    people: list[str | None]
    follows: str


class Change(TypedDict):
    """New `details` unless they are None, and the `moves` that follow the first `kept`.

    A new table has an `origin` or, from an album's file, the time `at` which it was played.
    """

    id: str
    details: str | None
    kept: int
    moves: list[str]
    pause: Pause
    shown: Shown
    origin: NotRequired[Origin]
    at: NotRequired[float]


def change_from(before: SharedTable | None, after: SharedTable) -> Change:
    save = to_save(before, after)
    return {
        "id": after.id,
        "details": save.details if save else None,
        "kept": save.kept if save else after.history.length,
        "moves": list(map(str, save.moves)) if save else [],
        "pause": {"hold": after.hold, "bot_chose_to_roll": after.bot_chose_to_roll},
        "shown": shown(after),
    }


def shown(table: SharedTable) -> Shown:
    """The one device is the host, and is always there."""
    host = table.seating.host
    view, you = view_of(table, [host]), you_at(table, host, [host])
    return {"view": view, "you": you, "due": automatic.due(table) is not None}


def table_from(details: str, moves: list[str], pause: Pause) -> SharedTable:
    try:
        table, held = restore(details, moves), pause["hold"]
        hold = Hold(held[0], tuple(held[1])) if held else None
        return replace(table, hold=hold, bot_chose_to_roll=pause["bot_chose_to_roll"])
    except (ValueError, TypeError, KeyError) as error:
        raise DiceNightError(
            message("saved_game_damaged", "This saved game is damaged, and cannot be opened.")
        ) from error
