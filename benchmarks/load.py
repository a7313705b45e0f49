"""Many tables at once, against boardgame.io. Both servers get the same Node client, on loopback."""

import json
import os
import shutil
import statistics
import subprocess
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

import psutil

from benchmarks.measure import report
from tests.serving import Server

NODE = Path(__file__).with_name("node")
FEW_TABLES, TABLES = 50, 1000
PERIOD = 2.0
SECONDS = 30
FLUSHES, PAGE = 300, 4096
IN_MEMORY = "/dev/shm"


class Load(NamedTuple):
    kept_up: float
    median_ms: float
    p99_ms: float
    cpu_ms: float
    megabytes: float

    def __str__(self) -> str:
        return (
            f"{self.kept_up:.0%} of moves made, median {self.median_ms:.2f} ms, "
            f"p99 {self.p99_ms:.1f} ms, {self.cpu_ms:.2f} ms of CPU a move, {self.megabytes:.0f} MB"
        )


def drive(kind: str, port: str, pid: int, tables: int, period: float) -> Load:
    """Each table moves once a period, unless its last move has yet to arrive."""
    server = psutil.Process(pid)
    command = ["node", "players.js", kind, port, str(tables), str(SECONDS), str(period)]
    with subprocess.Popen(command, cwd=NODE, stdout=subprocess.PIPE, text=True) as players:
        players.stdout.readline()
        before = sum(server.cpu_times()[:2])
        delays = json.loads(players.stdout.readline())
        cpu = sum(server.cpu_times()[:2]) - before
        memory = sum(p.memory_info().rss for p in (server, *server.children(recursive=True)))
    p99 = statistics.quantiles(delays, n=100)[-1]
    kept_up = len(delays) / (tables * SECONDS / period)
    return Load(kept_up, statistics.median(delays), p99, 1000 * cpu / len(delays), memory / 1e6)


def ours(tables: int, period: float = PERIOD, parent: str | None = None) -> Load:
    """The database goes in a new folder within `parent`."""
    with tempfile.TemporaryDirectory(dir=parent) as folder:
        server = Server(Path(folder))
        try:
            return drive("dicenight", server.port, server.process.pid, tables, period)
        finally:
            server.kill()


def rival(tables: int) -> Load:
    environment = os.environ | {"NODE_ENV": "production"}
    with subprocess.Popen(
        ["node", "rival.js"], cwd=NODE, stdout=subprocess.PIPE, text=True, env=environment
    ) as server:
        try:
            port = next(line for line in server.stdout if line.startswith("listening")).split()[-1]
            return drive("rival", port, server.pid, tables, PERIOD)
        finally:
            server.kill()


def flush_times(per_second: float) -> list[float]:
    """The milliseconds to append one page of SQLite's log and flush it, at the moves' own rate."""
    times = []
    with tempfile.TemporaryFile(buffering=0) as file:
        for _ in range(FLUSHES):
            start = time.perf_counter()
            file.write(bytes(PAGE))
            os.fsync(file.fileno())
            times.append(1000 * (time.perf_counter() - start))
            time.sleep(1 / per_second)
    return times


def install_players() -> None:
    subprocess.run([shutil.which("npm") or "npm", "ci", "--silent"], cwd=NODE, check=True)


def main() -> None:
    install_players()
    for tables in (FEW_TABLES, TABLES):
        flushes, we, they = flush_times(tables / PERIOD), ours(tables), rival(tables)
        flush, slowest = statistics.median(flushes), statistics.quantiles(flushes, n=100)[-1]
        print(f"{tables:,} tables. One flush: median {flush:.2f} ms, p99 {slowest:.1f} ms")
        print(f"  Dice Night: {we}\n  boardgame.io: {they}")
        allowed = 2 * they.median_ms + flush
        report("Moves made, of those due", f"{we.kept_up:.1%}", "99%", we.kept_up > 0.99)
        report(
            "Median, from a move to the other device",
            f"{we.median_ms:.2f} ms",
            f"twice theirs and a flush, {allowed:.2f} ms",
            we.median_ms <= allowed,
        )
    report("Memory", f"{we.megabytes:.0f} MB", "under 300 MB", we.megabytes < 300)
    if Path(IN_MEMORY).is_dir():
        we = ours(TABLES, parent=IN_MEMORY)
        print(f"  Dice Night, with its database in memory: {we}")
        report("p99, with the database in memory", f"{we.p99_ms:.1f} ms", "25 ms", we.p99_ms < 25)
