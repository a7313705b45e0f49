"""A review's two checks of the dice: the count of each face, and the seed behind the rolls."""

from typing import Annotated

from dicenight.analysis.face_counts import FaceCounts, face_counts
from dicenight.games.errors import DiceNightError, cause_of
from dicenight.games.moves import ShortEntry
from dicenight.messages import Message, counted, message
from dicenight.record import Record
from dicenight.record.proof import FailedCheckError, verify
from dicenight.wire import About, MessageView, TypedDict, message_view


class DiceChecks(TypedDict):
    faces: Annotated[list[FaceCounts | None], About("Null for a seat with no faces recorded.")]
    about_faces: list[MessageView]
    about_seed: Annotated[list[MessageView], About("Empty with real dice.")]
    hash: Annotated[str | None, About("The seed's fingerprint, if the rolls follow from it.")]


def check_dice(record: Record) -> DiceChecks:
    faces = face_counts(record)
    about_seed, fingerprint = ([], None) if record.dice == "real" else _check_seed(record)
    return {
        "faces": faces,
        "about_faces": list(map(message_view, _about_faces(record, any(faces)))),
        "about_seed": list(map(message_view, about_seed)),
        "hash": fingerprint,
    }


def _about_faces(record: Record, any_counted: bool) -> list[Message]:
    entered = any(isinstance(move, ShortEntry) for move in record.moves)
    if not any_counted and entered:
        return [message("no_faces", "The faces were not recorded, so there is nothing to count.")]
    if not any_counted:
        return [message("no_turns", "Nobody has had a turn yet, so there is nothing to count.")]
    usual = message(
        "usual_range",
        "Fair dice give a count in the usual range 19 times in 20, "
        "so one outside it (marked *) turns up in many games.",
    )
    if not entered:
        return [usual]
    missing = message("some_faces", "Some faces were not recorded, and those are not counted.")
    return [missing, usual]


def _check_seed(record: Record) -> tuple[list[Message], str | None]:
    """What to say about the seed, and its hash if the check passed."""
    try:
        checked = verify(record)
    except FailedCheckError as error:
        return [
            message("seed_check_failed", "The check of the seed failed."),
            cause_of(error),
        ], None
    except DiceNightError as error:
        return [message("seed_unchecked", "The seed was not checked."), cause_of(error)], None
    said = [
        counted(
            "seed_checked",
            "The table's {count} roll follows from its seed, so it was fixed before play.",
            "The table's {count} rolls all follow from its seed, so they were fixed before play.",
            checked.rolls,
        )
    ]
    if checked.unchecked_rolls:
        said.append(
            counted(
                "rolls_before_import",
                "{count} earlier roll came with the saved game, and could not be checked.",
                "{count} earlier rolls came with the saved game, and could not be checked.",
                checked.unchecked_rolls,
            )
        )
    return said, checked.hash
