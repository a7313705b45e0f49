"""How long a person waits: for the import, and for the installed command's first prompt."""

import os
import statistics
import subprocess
import sys
import tempfile
import time

import pexpect

from benchmarks.measure import COMMAND, report

RUNS = 15
TIMED = "import time; start = time.perf_counter(); {}; print(time.perf_counter() - start)"


def import_time(statement: str) -> float:
    command = [sys.executable, "-c", TIMED.format(statement)]
    return statistics.median(float(subprocess.check_output(command)) for _ in range(RUNS))


def first_prompt(arguments: list[str], home: str) -> float:
    start = time.perf_counter()
    child = pexpect.spawn(COMMAND, arguments, env=os.environ | {"DICENIGHT_HOME": home})
    child.expect(" > ")
    waited = time.perf_counter() - start
    child.close()
    return waited


def main() -> None:
    took = import_time("import dicenight")
    report("import dicenight", f"{took * 1000:.0f} ms", "under 50 ms", took < 0.05)
    for statement in ("from dicenight import Octo", "from dicenight import Table, load"):
        report(statement, f"{import_time(statement) * 1000:.0f} ms")
    with tempfile.TemporaryDirectory() as home:
        for what in ("play octo --players 2", "play one-o-five --players 2", "play"):
            took = statistics.median(first_prompt(what.split(), home) for _ in range(RUNS))
            report(f"first prompt of '{what}'", f"{took * 1000:.0f} ms", "under 300 ms", took < 0.3)
