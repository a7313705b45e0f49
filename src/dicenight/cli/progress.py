"""A progress bar on standard error, for work that turns out to be slow."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.progress import BarColumn, Progress, TaskProgressColumn, TimeRemainingColumn

from dicenight.cli.terminal import Terminal

_PATIENCE = 0.4


@contextmanager
def progress_bar(doing: str) -> Iterator[Callable[[float], None]]:
    console = Terminal(errors=True).console
    columns = ("{task.description}", BarColumn(), TaskProgressColumn(), TimeRemainingColumn())
    bar = Progress(*columns, console=console, transient=True, redirect_stdout=False)
    task, began = bar.add_task(doing, total=1), time.monotonic()

    def report(done: float) -> None:
        if console.is_terminal and time.monotonic() - began > _PATIENCE:
            bar.start()
            bar.update(task, completed=done)

    try:
        yield report
    finally:
        if bar.live.is_started:
            bar.stop()
