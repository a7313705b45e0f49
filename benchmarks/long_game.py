"""The server's CPU time for a move, early in a game and late in a very long one."""

import tempfile
from pathlib import Path

import psutil

from benchmarks.measure import report
from tests.serving import Server

MOVES = 250
RUNS = 6
RACE = {"game": "one-o-five", "players": [{}] * 2}, "match 0", 50_000
OCTO = {"game": "octo", "players": [{}] * 32}, "score 25", 32 * 32 - MOVES


def cpu_per_move(server: Server, setup: dict[str, object], move: str, played: int) -> float:
    record = setup | {"format": 1, "first": 0, "dice": "real", "moves": [move] * played}
    host = server.admitted(server.http.post("/api/imports", json=record))
    process = psutil.Process(server.process.pid)
    before = sum(process.cpu_times()[:2])
    for revision in range(played, played + MOVES):
        host.request("POST", "/moves", {"move": move, "revision": revision}).raise_for_status()
    return (sum(process.cpu_times()[:2]) - before) / MOVES


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        server = Server(Path(folder))
        try:
            for setup, move, played in (RACE, OCTO):
                runs = [
                    [cpu_per_move(server, setup, move, n) for n in (0, played)] for _ in range(RUNS)
                ]
                early, late = map(sum, zip(*runs, strict=True))
                what = f"{setup['game']}: after {played:,} moves / at the start"
                report(what, f"{late / early:.2f}", "under 1.2", late / early < 1.2)
        finally:
            server.kill()
