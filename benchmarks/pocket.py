"""The pocket edition's start, taps, weight and heap. B is bare Pyodide's boot in the same run."""

import statistics
import subprocess
import tempfile
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from benchmarks.measure import report
from tests.browser.chromium import launch
from tests.browser.device import Person, Screen
from tests.pocket.host import SITE, Host, read_site
from tests.pocket.phone import READY, Tab
from tests.pocket.versions import with_prefix
from tests.serving import Server

RUNS = 5
TAPS = 40
PYODIDE = SITE.parent / "pocket/node_modules/pyodide"
BARE = {
    "index.html": b"""<!doctype html><script>window.times = new Promise((done) => {
      new Worker("worker.js", { type: "module" }).onmessage = () => done([performance.now()]);
    })</script>""",
    "worker.js": b"""import { loadPyodide } from "./pyodide.mjs";
      await loadPyodide(); postMessage("booted");""",
}
# Someone who takes no time at all, from opening the address until Roll can be pressed.
RUSH = """window.times = (async () => {
  const seen = (css) => new Promise((found) => {
    const look = () => document.querySelector(css) && found(document.querySelector(css));
    const everything = { subtree: true, childList: true, attributes: true };
    new MutationObserver(look).observe(document, everything);
  });
  const card = await seen(".game-card");
  await new Promise(requestAnimationFrame);
  const home = performance.now();
  location.hash = card.hash;
  const play = await seen(".start button");
  play.click();
  await seen('.table[data-ready="true"] .actions button');
  return [home, performance.now()];
})()"""
# From each click that makes a move until that move is drawn.
TIME_MOVES = """() => {
  window.waits = [];
  let clicked;
  addEventListener("click", (event) => (clicked = event.timeStamp), true);
  new MutationObserver(() => waits.push(performance.now() - clicked))
    .observe(document.querySelector(".table"), { attributeFilter: ["data-revision"] });
}"""
# Pyodide's `HEAP8` is a view of this memory, which never shrinks.
WATCH_HEAP = """{
  const instantiate = WebAssembly.instantiate;
  WebAssembly.instantiate = async (module, imports) => {
    const made = await instantiate(module, imports);
    self.heap ??= imports?.env?.memory ?? made.exports?.memory;
    return made;
  };
}"""


def opening(browser: Browser, address: str, script: str = "") -> list[float]:
    """Seconds from opening it, in a profile that has never seen it."""
    with browser.new_context() as context:
        context.add_init_script(script)
        page = context.new_page()
        page.goto(address, wait_until="commit")
        page.wait_for_function("window.times")
        return [time / 1000 for time in page.evaluate("times")]


def starts(browser: Browser, host: Host) -> None:
    host.publish(BARE | {path.name: path.read_bytes() for path in PYODIDE.iterdir()}, "bare")
    bare = host.url.replace(host.folder, "bare/")
    runs = [opening(browser, bare) + opening(browser, f"{host.url}/", RUSH) for _ in range(RUNS)]
    boot, home, roll = map(statistics.median, zip(*runs, strict=True))
    report("B, bare Pyodide's boot", f"{boot:.2f} s")
    for what, took, limit in (("Home is usable", home, 0.2), ("The first roll", roll, 1.1)):
        report(what, f"{took:.2f} s, {took / boot:.2f} B", f"{limit} B", took <= limit * boot)


def pocket_tab(screen: Screen) -> Tab:
    tab = Tab(screen.page, screen.server)
    tab.go().sees(READY)
    return tab


def median_wait(person: Person, game: str) -> float:
    view = person.start(game)
    person.page.evaluate(TIME_MOVES)
    for _ in range(TAPS):
        view = view if view["over"] else person.take_turn(view)
    return statistics.median(person.page.evaluate("waits"))


def taps(browser: Browser, host: Host, server: Server) -> None:
    for game in ("One-O-Five", "Octo"):
        screens = [Screen(browser, server), Screen(browser, host)]
        for screen in screens:
            screen.store("plan", {"rounds": 6})
        served, pocket = median_wait(screens[0], game), median_wait(pocket_tab(screens[1]), game)
        report(f"A tap is answered: {game}, served", f"{served:.0f} ms")
        # Nobody can see less than one frame.
        met = pocket <= served + 1000 / 60
        report(f"A tap is answered: {game}, pocket", f"{pocket:.0f} ms", "within a frame", met)
        for screen in screens:
            screen.context.close()


def heap(browser: Browser, host: Host) -> None:
    host.publish(with_prefix(host.files, "workers/*", WATCH_HEAP))
    tab = pocket_tab(Screen(browser, host))
    view = tab.begin("Octo", people=2)
    while not view["over"]:
        if len(view["legal"]) > 1:
            tab.tap("Hint")
            tab.page.get_by_role("dialog").get_by_text("%").first.wait_for()
            tab.tap("Close")
        view = tab.take_turn(view)
    sizes = [worker.evaluate("heap.buffer.byteLength") / 1e6 for worker in tab.page.workers]
    figure = " + ".join(f"{size:.0f}" for size in sizes) + " MB"
    report("The heaps, after four players' Octo with hints", figure, "200 MB", sum(sizes) < 200)


def main() -> None:
    subprocess.run(["make", "--silent", "site"], cwd=SITE.parent, check=True)
    site = read_site()
    weight = sum(map(len, site.values())) / 1e6
    report(
        "The whole download, if the host compresses nothing",
        f"{weight:.1f} MB",
        "10 MB",
        weight < 10,
    )
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        server, host, browser = Server(Path(folder)), Host(site), launch(playwright)
        try:
            starts(browser, host)
            taps(browser, host, server)
            heap(browser, host)
        finally:
            server.kill()
            host.stop()
