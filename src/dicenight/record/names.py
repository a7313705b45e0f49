"""Names, compared as people see them."""

import unicodedata
from collections import Counter
from collections.abc import Sequence


def folded(name: str) -> str:
    """The same for names that differ only in case, spacing, unseen marks or encoding."""
    letters = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())
    seen = (c for c in letters if unicodedata.category(c) != "Cf" and c not in "\ufe0e\ufe0f")
    return " ".join("".join(seen).split())


def told_apart(names: Sequence[str]) -> tuple[str, ...]:
    """The names, with the player's number after any that two seats share."""
    uses = Counter(map(folded, names))
    numbered = tuple(f"{name} ({seat + 1})" for seat, name in enumerate(names))
    labels = tuple(
        numbered[seat] if uses[folded(name)] > 1 else name for seat, name in enumerate(names)
    )
    return labels if len(set(map(folded, labels))) == len(labels) else numbered
