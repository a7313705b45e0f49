"""The page's weight, its taps and frames with the CPU slowed four times, and its CPU at rest."""

import statistics
import tempfile
from contextlib import closing
from pathlib import Path

from playwright.sync_api import Browser, Locator, Page, sync_playwright

from benchmarks.measure import report, seconds
from tests.browser.chromium import launch
from tests.browser.conftest import SAME_DICE
from tests.browser.device import Screen
from tests.serving import Server

MOVES = 10
BETWEEN_TAPS = 300
# Each has eight players.
TABLES = (("one-o-five", "phone"), ("one-o-five", "desktop"), ("octo", "phone"))
# Frames come in steps of 16.7 ms, so "33 ms" is two of those.
TWO_FRAMES = 34
# Seconds for a table to come to rest, and for which it is then watched: long enough that one
# burst of the browser's housekeeping does not pass for a steady load.
SETTLE, WATCH = 8, 30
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
# The time between frames, from each tap until the table has shown all that came of it.
TIME_FRAMES = """() => {
  window.gaps = [];
  const table = document.querySelector(".table");
  const frame = (before) => requestAnimationFrame((now) => {
    if (before && table.dataset.ready === "false") gaps.push(now - before);
    frame(now);
  });
  frame();
}"""
# A driven browser never hides a page. This one is only told so, and gets none of the savings that
# a browser makes on a hidden tab.
HIDE = """() => {
  Object.defineProperty(document, "hidden", { value: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def first_load(screen: Screen) -> float:
    requests = []
    screen.page.on("requestfinished", lambda request: requests.append(request))
    screen.go().page.wait_for_load_state("networkidle")
    return sum(request.sizes()["responseBodySize"] for request in requests) / 1000


def tap(control: Locator) -> None:
    """At a quick player's pace, and without the checks that Playwright runs inside a click."""
    box = control.bounding_box()
    assert box
    control.page.wait_for_timeout(BETWEEN_TAPS)
    control.page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def play(screen: Screen, moves: int) -> None:
    """In Octo, all of the highest face, stopping from 12."""
    view = screen.settle()
    for _ in range(moves):
        option = view["legal"][-1]
        for die in screen.dice(option["face"]).all() if "face" in option else ():
            tap(die)
        stop = "face" in option and (not option["next"] or option["banks"] >= 12)
        tap(screen.button("Stop") if stop else screen.button("Roll").or_(screen.button("Extra")))
        view = screen.settle(view["revision"] + 1)


def report_play(screen: Screen, game: str, where: str) -> None:
    screen.sit(screen.server.table(game, 8))
    screen.devtools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    screen.page.evaluate(TIME_TAPS)
    screen.page.evaluate(TIME_FRAMES)
    play(screen, MOVES)
    taps, frames = screen.page.evaluate("[Object.values(taps), gaps]")
    report(f"The median tap: {where}", f"{statistics.median(taps):.0f} ms")
    report(f"The slowest tap: {where}", f"{max(taps):.0f} ms", "100 ms", max(taps) <= 100)
    share = sum(gap <= TWO_FRAMES for gap in frames) / len(frames)
    report(f"Frames within 33 ms: {where}", f"{share:.1%} of {len(frames)}", "95%", share >= 0.95)


def cpu_share(browser: Browser, page: Page) -> float:
    """Of one core, by all the browser's processes, once the last move's sound and motion end."""
    devtools = browser.new_browser_cdp_session()

    def used() -> dict[int, float]:
        processes = devtools.send("SystemInfo.getProcessInfo")["processInfo"]
        return {process["id"]: process["cpuTime"] for process in processes}

    page.wait_for_timeout(SETTLE * 1000)
    before = used()
    page.wait_for_timeout(WATCH * 1000)
    return sum(time - before.get(process, 0) for process, time in used().items()) / WATCH


def report_rest(browser: Browser, server: Server) -> None:
    """The CPU is not slowed here, since Chromium does that by keeping it busy."""
    screen = Screen(browser, server, hurry=False)
    blank = cpu_share(browser, screen.page)
    report("CPU of a blank page", f"{blank:.1%} of a core")
    play(screen.sit(server.table("one-o-five", 8)), 1)
    idle = cpu_share(browser, screen.page)
    screen.tap("Roll")
    screen.page.evaluate(HIDE)
    for what, share in (("an idle", idle), ("a hidden", cpu_share(browser, screen.page))):
        met = share < blank + 0.01
        report(f"CPU of {what} table", f"{share:.1%} of a core", "under 1% more", met)
    screen.close()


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
        server, browser = Server(Path(folder), command=SAME_DICE), launch(playwright)
        try:
            with closing(Screen(browser, server)) as screen:
                weight = first_load(screen)
            report("The first load, compressed", f"{weight:.0f} KB", "under 200 KB", weight < 200)
            with closing(Screen(browser, server, hurry=False)) as screen:
                took = review_time(screen)
            report("The review of a two-player game", f"{took:.2f} s", "under 1 s", took < 1)
            for game, size in TABLES:
                with closing(Screen(browser, server, size, hurry=False)) as screen:
                    report_play(screen, game, f"{game}, {size}")
            report_rest(browser, server)
        finally:
            server.kill()
