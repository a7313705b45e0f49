"""Gives the tables that 1.0.0 stored their phase, so that listing them needs no replay."""

import asyncio
import json
from contextlib import suppress

from dicenight.games.errors import DiceNightError
from dicenight.server import queries
from dicenight.server.store import Store
from dicenight.table.stored import phase_of, restore


async def add_phases(store: Store) -> None:
    """One table at a time, while the server runs. What is left is done at the next start."""
    with suppress(DiceNightError):
        for table_id in await store.read(queries.without_a_phase):
            stored = await store.read(queries.table, table_id)
            if stored and (details := await asyncio.to_thread(_with_phase, *stored)):
                await store.write(queries.swap_details(table_id, stored[0], details))


def _with_phase(details: str, moves: list[str]) -> str | None:
    try:
        return json.dumps(json.loads(details) | {"phase": phase_of(restore(details, moves))})
    except (ValueError, TypeError, KeyError):
        return None  # Whoever opens it is told that it is damaged.
