"""The devices that follow a table. Each has its own queue, so a slow one holds nobody up."""

import asyncio
from collections import deque

HEARTBEAT_SECONDS = 5
HEARTBEAT = '{"type":"heartbeat"}'
DELETED = "deleted"  # Not sent: it tells the sender to close.

# Every view is whole, so a listener that falls further behind than this can skip the older ones.
_BACKLOG = 8


class Listener:
    def __init__(self) -> None:
        self.device: int | None = None
        self._queue: deque[str] = deque(maxlen=_BACKLOG)
        self._posted = asyncio.Event()
        self._quiet = False

    def post(self, message: str) -> None:
        self._queue.append(message)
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
        return self._queue.popleft()
