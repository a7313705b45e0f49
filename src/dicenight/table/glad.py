"""Something true for each player to be glad of, once the game is over."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from dicenight.games.moves import Faces
from dicenight.messages import Message
from dicenight.table.shapes import GladKind, GladView
from dicenight.wire import message_view

# What a reason loses in merit for each other player who has one of its kind.
_SAMENESS = 25


class Reason(NamedTuple):
    """`merit` is how glad it would make a player, from 0 to about 100."""

    merit: int
    kind: GladKind
    message: Message
    faces: Faces = ()
    amount: int | None = None


def share_out(reasons: Sequence[Sequence[Reason]]) -> list[GladView]:
    """One of each seat's reasons. A sentence is repeated only by a seat that has no other."""
    chosen: dict[int, Reason] = {}
    sentences: Counter[str] = Counter()
    kinds: Counter[str] = Counter()
    # Those with the least to choose from choose first.
    for seat in sorted(range(len(reasons)), key=lambda seat: len(reasons[seat])):
        best = chosen[seat] = min(
            reasons[seat], key=lambda r: (sentences[r.message], _SAMENESS * kinds[r.kind] - r.merit)
        )
        sentences[best.message] += 1
        kinds[best.kind] += 1
    return [_view(chosen[seat]) for seat in range(len(reasons))]


def _view(reason: Reason) -> GladView:
    return {
        "kind": reason.kind,
        "message": message_view(reason.message),
        "faces": list(reason.faces),
        "amount": reason.amount,
    }
