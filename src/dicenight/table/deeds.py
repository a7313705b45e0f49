"""What each seat has done that the position no longer shows, added up one step at a time."""

from typing import NamedTuple

from dicenight.games.events import Blank, Completed, SetAside
from dicenight.messages import Bunch
from dicenight.record.model import Step


class Deeds(NamedTuple):
    """`biggest` is the most dice set aside at once, and then the highest face.

    Only a race has the rest. A run is of rolls that all matched, and `first_to` is the last number
    that this seat completed before anyone else.
    """

    biggest: Bunch = Bunch(0, 0)
    misses: int = 0
    run: int = 0
    longest_run: int = 0
    first_to: int = 0


def deeds_after(deeds: tuple[Deeds, ...], step: Step) -> tuple[Deeds, ...]:
    for event in step.events:
        if isinstance(event, Blank):
            biggest, misses, _, longest, first_to = deeds[event.seat]
            own = Deeds(biggest, misses + 1, 0, longest, first_to)
        elif isinstance(event, SetAside):
            biggest, misses, run, longest, first_to = deeds[event.seat]
            biggest = max(biggest, Bunch(event.count, event.face))
            own = Deeds(biggest, misses, run + 1, max(longest, run + 1), first_to)
        elif isinstance(event, Completed) and all(d.first_to < event.face for d in deeds):
            own = deeds[event.seat]._replace(first_to=event.face)
        else:
            continue
        deeds = (*deeds[: event.seat], own, *deeds[event.seat + 1 :])
    return deeds
