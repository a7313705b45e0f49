"""Exact solutions, worked out once: at once for those who wait, and otherwise in the background."""

from collections import deque

from dicenight.odds import disk_cache
from dicenight.odds.arrays import Progress
from dicenight.odds.background import ByHand, InAThread, Work
from dicenight.odds.last_round import LastRound
from dicenight.odds.whole_game import Shape, WholeGame

# Up to this many positions take about a tenth of a second, which nobody minds waiting for.
_QUICK = 800

background: InAThread | ByHand = InAThread()

_whole_games: dict[Shape, WholeGame] = {}
_last_rounds: deque[LastRound] = deque(maxlen=16)


def whole_game(shape: Shape, *, wait: bool, progress: Progress | None = None) -> WholeGame | None:
    if wait:
        background.finish(shape)
    if shape not in _whole_games and not background.busy_with(shape):
        _fetch(shape, wait=wait, progress=progress)
    return _whole_games.get(shape)


def in_memory(shape: Shape) -> WholeGame | None:
    return _whole_games.get(shape)


def last_round(
    totals: tuple[int, ...], mover: int, *, wait: bool, progress: Progress | None = None
) -> LastRound | None:
    for known in tuple(_last_rounds):
        if known.covers(totals, mover):
            return known
    rest = LastRound(len(totals), totals[mover + 1 :])
    if wait or rest.size <= _QUICK:
        _do(_solve_last_round(rest), progress if rest.size > _QUICK else None)
        return rest
    background.start((totals, mover), _solve_last_round(rest))
    return None


def _fetch(shape: Shape, *, wait: bool, progress: Progress | None) -> None:
    game = WholeGame(shape)
    if len(game.chances) <= _QUICK:
        game.solve()
        _whole_games[shape] = game
    elif disk_cache.read_into(game):
        _whole_games[shape] = game
    elif wait:
        _do(_solve_and_keep(game), progress)
    else:
        background.start(shape, _solve_and_keep(game))


def _solve_and_keep(game: WholeGame) -> Work:
    yield from game.solving()
    disk_cache.write(game)
    _whole_games[game.shape] = game


def _solve_last_round(rest: LastRound) -> Work:
    yield from rest.solving()
    _last_rounds.appendleft(rest)


def _do(work: Work, progress: Progress | None) -> None:
    for done in work:
        if progress:
            progress(done)
