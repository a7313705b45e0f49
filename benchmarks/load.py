"""Many tables at once, against boardgame.io. Both servers get the same Node client, on loopback."""

import json
import os
import shutil
import statistics
import subprocess
import tempfile
from pathlib import Path
from typing import NamedTuple

import psutil

from benchmarks.measure import report
from tests.serving import Server

NODE = Path(__file__).with_name("node")
TABLES = 1000
PERIOD = 2.0
SECONDS = 30


class Load(NamedTuple):
    kept_up: float
    median_ms: float
    p99_ms: float
    cpu_ms: float
    megabytes: float

    def __str__(self) -> str:
        return (
            f"{self.kept_up:.0%} of moves made, median {self.median_ms:.1f} ms, "
            f"p99 {self.p99_ms:.1f} ms, {self.cpu_ms:.2f} ms of CPU a move, {self.megabytes:.0f} MB"
        )


def drive(kind: str, port: str, pid: int, tables: int = TABLES, period: float = PERIOD) -> Load:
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


def ours(tables: int = TABLES, period: float = PERIOD) -> Load:
    with tempfile.TemporaryDirectory() as folder:
        server = Server(Path(folder))
        try:
            return drive("dicenight", server.port, server.process.pid, tables, period)
        finally:
            server.kill()


def rival() -> Load:
    environment = os.environ | {"NODE_ENV": "production"}
    with subprocess.Popen(
        ["node", "rival.js"], cwd=NODE, stdout=subprocess.PIPE, text=True, env=environment
    ) as server:
        try:
            port = next(line for line in server.stdout if line.startswith("listening")).split()[-1]
            return drive("rival", port, server.pid)
        finally:
            server.kill()


def install_players() -> None:
    subprocess.run([shutil.which("npm") or "npm", "ci", "--silent"], cwd=NODE, check=True)


def main() -> None:
    install_players()
    we, they = ours(), rival()
    for name, load in (("Dice Night", we), ("boardgame.io", they)):
        print(f"{name}: {load}")
    kept_up = we.kept_up
    report(f"{TABLES:,} tables: moves made, of those due", f"{kept_up:.1%}", "99%", kept_up > 0.99)
    report("p99, move to the other device", f"{we.p99_ms:.1f} ms", "under 50 ms", we.p99_ms < 50)
    report("Memory", f"{we.megabytes:.0f} MB", "under 300 MB", we.megabytes < 300)
    ratio = we.cpu_ms / they.cpu_ms
    report("CPU a move, against boardgame.io", f"{ratio:.2f}", "under 1", ratio < 1)
