"""Exact solutions, worked out once: at once for those who wait, and otherwise in the background."""

import atexit
import threading
from collections import deque
from collections.abc import Callable, Hashable
from contextlib import suppress

from dicenight.odds import disk_cache
from dicenight.odds.arrays import Progress
from dicenight.odds.last_round import LastRound
from dicenight.odds.whole_game import Shape, WholeGame

# Up to this many positions take about a tenth of a second, which nobody minds waiting for.
_QUICK = 800

_whole_games: dict[Shape, WholeGame] = {}
_last_rounds: deque[LastRound] = deque(maxlen=16)


def whole_game(shape: Shape, *, wait: bool, progress: Progress | None = None) -> WholeGame | None:
    if wait:
        _background.finish(shape)
    if shape not in _whole_games and not _background.busy_with(shape):
        _fetch(shape, wait=wait, progress=progress)
    return _whole_games.get(shape)


def in_memory(shape: Shape) -> WholeGame | None:
    return _whole_games.get(shape)


def _fetch(shape: Shape, *, wait: bool, progress: Progress | None) -> None:
    game = WholeGame(shape)

    def solve(progress: Progress | None) -> None:
        game.solve(progress)
        disk_cache.write(game)
        _whole_games[shape] = game

    if len(game.chances) <= _QUICK:
        game.solve()
        _whole_games[shape] = game
    elif disk_cache.read_into(game):
        _whole_games[shape] = game
    elif wait:
        solve(progress)
    else:
        _background.start(shape, solve)


def last_round(
    totals: tuple[int, ...], mover: int, *, wait: bool, progress: Progress | None = None
) -> LastRound | None:
    for known in tuple(_last_rounds):
        if known.covers(totals, mover):
            return known
    rest = LastRound(len(totals), totals[mover + 1 :])

    def solve(progress: Progress | None) -> None:
        rest.solve(progress)
        _last_rounds.appendleft(rest)

    if wait or rest.size <= _QUICK:
        solve(progress if rest.size > _QUICK else None)
        return rest
    _background.start((totals, mover), solve)
    return None


class _Exiting(Exception):  # noqa: N818 (a signal, not an error)
    pass


class _Background:
    """One piece of work at a time. Whoever is turned away asks again at their next move."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._thread: threading.Thread | None = None
        self._key: Hashable = None
        self._exiting = False
        # A thread still inside NumPy when Python shuts down can crash the process.
        atexit.register(self._stop)

    def busy_with(self, key: Hashable) -> bool:
        return self._key == key and self._thread is not None and self._thread.is_alive()

    def start(self, key: Hashable, work: Callable[[Progress], None]) -> None:
        with self._lock:
            if not self.busy_with(self._key):
                self._key = key
                self._thread = threading.Thread(target=self._run, args=(work,), daemon=True)
                self._thread.start()

    def finish(self, key: Hashable) -> None:
        if self._thread and self._key == key:
            self._thread.join()

    def _run(self, work: Callable[[Progress], None]) -> None:
        with suppress(_Exiting):
            work(self._check)

    def _check(self, _: float) -> None:
        if self._exiting:
            raise _Exiting

    def _stop(self) -> None:
        self._exiting = True
        self.finish(self._key)


_background = _Background()
