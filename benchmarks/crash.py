"""`kill -9` at random moments during play. A lost move or a broken database fails the run."""

import random
import tempfile
from pathlib import Path

from benchmarks.measure import report
from tests.crashing import crash_once
from tests.serving import Server

KILLS = 200


def main() -> None:
    rng = random.Random(2026)
    with tempfile.TemporaryDirectory() as folder:
        server = Server(Path(folder))
        try:
            moves = sum(crash_once(server, rng) for _ in range(KILLS))
        finally:
            server.kill()
    report(f"Acknowledged moves, all found again after {KILLS} kills", f"{moves:,}")
