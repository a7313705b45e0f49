"""The connections that follow a table. Each has its own queue, so a slow one holds nobody up."""

import asyncio
from collections import deque

HEARTBEAT_SECONDS = 5
HEARTBEAT = '{"type":"heartbeat"}'
DELETED = "deleted"  # Not sent: it tells the sender to close.

# Every view is whole, so a listener that falls further behind than this can skip the older ones.
_BACKLOG = 8


class Listener:
    """Until it has been `introduced`, nobody knows whose it is."""

    def __init__(self) -> None:
        self.token: str | None = None
        self.introduced = False
        self._queue: deque[tuple[str, bool]] = deque()
        self._posted = asyncio.Event()
        self._quiet = False

    @property
    def unsent(self) -> int:
        return len(self._queue)

    def post(self, text: str, *, skippable: bool = False) -> None:
        if skippable and len(self._queue) >= _BACKLOG:
            views = [entry for entry in self._queue if entry[1]]
            if len(views) >= _BACKLOG:
                self._queue.remove(views[0])
        self._queue.append((text, skippable))
        self._quiet = False
        self._posted.set()

    def beat(self) -> None:
        """A heartbeat, if nothing has been posted since the last call."""
        if self._quiet and not self._queue:
            self.post(HEARTBEAT)
        self._quiet = True

    async def next(self) -> str:
        while not self._queue:
            self._posted.clear()
            await self._posted.wait()
        return self._queue.popleft()[0]
