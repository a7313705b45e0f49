"""What one server takes on. A classroom of 35 behind one address meets none of these."""

import time
from collections import OrderedDict
from collections.abc import Callable

from dicenight.server.errors import too_many

MAX_BODY = 64 * 1024
MAX_MESSAGE = 1024
MAX_TABLES = 100_000
MAX_LISTENERS = 5000
MAX_LISTENERS_PER_TABLE = 100
MAX_WAITING_JOBS = 200
MAX_PACE = 10

_ADDRESSES_REMEMBERED = 10_000


class Allowance:
    """Each address may spend `burst` at once, and earns it back at `per_minute`."""

    def __init__(
        self, what: str, burst: int, per_minute: int, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._what, self._burst, self._clock = what, burst, clock
        self._seconds_each = 60 / per_minute
        self._paid_off_at: OrderedDict[str, float] = OrderedDict()

    def spend(self, address: str) -> None:
        now = self._clock()
        paid_off_at = max(self._paid_off_at.get(address, now), now) + self._seconds_each
        if paid_off_at - now > (self._burst + 1e-6) * self._seconds_each:
            raise too_many(f"too many {self._what}: wait a minute and try again")
        self._paid_off_at[address] = paid_off_at
        self._paid_off_at.move_to_end(address)
        if len(self._paid_off_at) > _ADDRESSES_REMEMBERED:
            self._paid_off_at.popitem(last=False)

    def refund(self, address: str) -> None:
        if address in self._paid_off_at:
            self._paid_off_at[address] -= self._seconds_each


class Allowances:
    def __init__(self) -> None:
        self.guesses = Allowance("wrong codes", burst=200, per_minute=10)
        self.new_tables = Allowance("new tables", burst=2000, per_minute=120)
        self.heavy = Allowance("imports and reviews", burst=200, per_minute=60)
        self.odds = Allowance("requests for odds", burst=3000, per_minute=6000)
