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
TABLES = int(os.environ.get("TABLES", "1000"))
SECONDS = 30


class Load(NamedTuple):
    moves: int
    median_ms: float
    p99_ms: float
    cpu_ms: float
    megabytes: float


def drive(kind: str, port: str, pid: int) -> Load:
    server = psutil.Process(pid)
    command = ["node", "players.js", kind, port, str(TABLES), str(SECONDS)]
    with subprocess.Popen(command, cwd=NODE, stdout=subprocess.PIPE, text=True) as players:
        players.stdout.readline()
        before = sum(server.cpu_times()[:2])
        delays = json.loads(players.stdout.readline())
        cpu = sum(server.cpu_times()[:2]) - before
        memory = sum(p.memory_info().rss for p in (server, *server.children(recursive=True)))
    p99 = statistics.quantiles(delays, n=100)[-1]
    return Load(len(delays), statistics.median(delays), p99, 1000 * cpu / len(delays), memory / 1e6)


def ours() -> Load:
    with tempfile.TemporaryDirectory() as folder:
        server = Server(Path(folder))
        try:
            return drive("dicenight", server.port, server.process.pid)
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


def main() -> None:
    subprocess.run([shutil.which("npm") or "npm", "ci", "--silent"], cwd=NODE, check=True)
    we, they = ours(), rival()
    for name, load in (("Dice Night", we), ("boardgame.io", they)):
        print(
            f"{name}: {load.moves:,} moves, median {load.median_ms:.1f} ms, "
            f"p99 {load.p99_ms:.1f} ms, {load.cpu_ms:.2f} ms of CPU a move, {load.megabytes:.0f} MB"
        )
    kept_up = we.moves / (TABLES * SECONDS / 2)
    report(f"{TABLES:,} tables: moves made, of those due", f"{kept_up:.1%}", "99%", kept_up > 0.99)
    report("p99, move to the other device", f"{we.p99_ms:.1f} ms", "under 50 ms", we.p99_ms < 50)
    report("Memory", f"{we.megabytes:.0f} MB", "under 300 MB", we.megabytes < 300)
    ratio = we.cpu_ms / they.cpu_ms
    report("CPU a move, against boardgame.io", f"{ratio:.2f}", "under 1", ratio < 1)
