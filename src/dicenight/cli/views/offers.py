"""The pieces of the line that says what to type."""

from collections.abc import Iterable

from rich.text import Text


def key(typed: str, meaning: str) -> Text:
    return Text.assemble((typed, "bold cyan"), f": {meaning}")


def roll_offer(dice: str, *, real_dice: bool) -> Text:
    return Text(f"Throw {dice} and type the faces") if real_dice else key("Enter", f"roll {dice}")


def side_by_side(offers: Iterable[Text]) -> Text:
    return Text("    ").join(offers)
