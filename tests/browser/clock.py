"""Stopping a page's clock, so that a test can look at one moment of a show."""

import time


def stop_clock(screen):
    """From now on only `run_for` moves it. The screen must not be in a hurry."""
    clock = screen.page.clock
    clock.install()
    clock.pause_at(time.time() + 2)
    return clock


def run_show(screen, milliseconds):
    """Wait for a move to arrive, and let this much of its show go by."""
    screen.page.locator(".table[data-step]").wait_for()
    screen.page.clock.run_for(milliseconds)
