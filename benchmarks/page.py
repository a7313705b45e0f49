"""The page's weight, and how soon a tap shows on the screen with the CPU slowed four times."""

import statistics
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from benchmarks.measure import report, seconds
from tests.browser.chromium import launch
from tests.browser.device import Screen
from tests.serving import Server

MOVES = 14
# The browser's own measure: from the input to the next frame painted, in steps of 8 ms.
TIME_TAPS = """() => {
  window.taps = {};
  new PerformanceObserver((list) => {
    for (const tap of list.getEntries()) {
      const id = tap.interactionId;
      if (id) taps[id] = Math.max(taps[id] ?? 0, tap.duration);
    }
  }).observe({ type: "event", durationThreshold: 16 });
}"""


def first_load(screen: Screen) -> float:
    requests = []
    screen.page.on("requestfinished", lambda request: requests.append(request))
    screen.go().page.wait_for_load_state("networkidle")
    return sum(request.sizes()["responseBodySize"] for request in requests) / 1000


def tap_times(screen: Screen, game: str) -> list[float]:
    screen.sit(screen.server.table(game, 8))
    screen.context.new_cdp_session(screen.page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
    screen.page.evaluate(TIME_TAPS)
    view = screen.settle()
    for _ in range(MOVES):
        view = screen.take_turn(view)
    return screen.page.evaluate("Object.values(taps)")


def review_time(screen: Screen) -> float:
    """From the tap at a two-player game's finish, on a server that has solved nothing yet."""
    host = screen.server.table()
    view = screen.sit(host).settle()
    while not view["over"]:
        view = screen.take_turn(view)
    link = screen.page.get_by_role("link", name="Review")
    link.wait_for()
    return seconds(lambda: (link.click(), screen.page.locator(".told b").wait_for()))


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        server, browser = Server(Path(folder)), launch(playwright)
        try:
            weight = first_load(Screen(browser, server))
            report("The first load, compressed", f"{weight:.0f} KB", "under 200 KB", weight < 200)
            took = review_time(Screen(browser, server, hurry=False))
            report("The review of a two-player game", f"{took:.2f} s", "under 1 s", took < 1)
            for game in ("one-o-five", "octo"):
                taps = tap_times(Screen(browser, server, hurry=False), game)
                report(
                    f"The median tap: {game}, eight players", f"{statistics.median(taps):.0f} ms"
                )
                took = max(taps)
                report(
                    f"The slowest tap: {game}, eight players",
                    f"{took:.0f} ms",
                    "100 ms",
                    took <= 100,
                )
        finally:
            server.kill()
