"""Timing and reporting that the benchmarks share."""

import os
import platform
import sys
import time
from collections.abc import Callable
from pathlib import Path

COMMAND = str(Path(sys.executable).with_name("dicenight"))


def machine() -> str:
    return (
        f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores, "
        f"Python {platform.python_version()}"
    )


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def best_of(runs: int, work: Callable[[], object]) -> float:
    """The least time is the one that other work on the machine disturbed least."""
    return min(seconds(work) for _ in range(runs))


def report(what: str, figure: str, target: str = "", met: bool | None = None) -> None:
    verdict = "" if met is None else f"{'met' if met else 'MISSED'}: {target}"
    print(f"{what:<58}{figure:>20}  {verdict}".rstrip(), flush=True)
