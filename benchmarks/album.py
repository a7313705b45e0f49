"""A large album: how soon its pages open in a browser, and how a server's work grows with it."""

import json
import random
import statistics
import subprocess
import tempfile
import time
import tracemalloc
from collections.abc import Callable
from contextlib import closing
from datetime import UTC, datetime
from functools import partial
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.measure import best_of, report, seconds
from dicenight import Player, Table, dumps
from dicenight.groups import stored, views
from dicenight.record.model import ANIMALS, COLOURS
from dicenight.server import album_queries, database
from tests.browser.chromium import launch
from tests.pocket.host import SITE, Host, read_site
from tests.pocket.phone import READY
from tests.server.albums import Family
from tests.serving import Server

SIZES = (500, 2000, 5000)
DIFFERENT_GAMES = 100
RUNS = 7
TARGET = 0.3
# Timing on a shared machine is this uneven.
LINEAR_WITHIN = 1.25
NAMES = ("Mia", "Ben", "Mum", "Dad", "Gran")
HOME, PERSON = ".games-played li", ".banner"
# Seconds from `since` until that is on the page and has been painted.
SEEN = """window.seen = async (css, since) => {
  while (!document.querySelector(css)) await new Promise(requestAnimationFrame);
  await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
  return (performance.now() - since) / 1000;
};
window.loaded = seen(location.hash.includes("album") ? PERSON : HOME, 0);
""".replace("PERSON", repr(PERSON)).replace("HOME", repr(HOME))
GO = "([route, css]) => { location.hash = route; return seen(css, performance.now()); }"


def played(number: int) -> dict[str, object]:
    """A full game of either kind, by two to four of the family."""
    rng = random.Random(number)
    players = [Player(name, bot="careful") for name in rng.sample(NAMES, rng.randint(2, 4))]
    table = Table.new(("octo", "one-o-five")[number % 2], players, seed=number)
    while not table.state.over:
        table.play(table.bot_move() or "roll")
    return json.loads(dumps(table.record)) | {"players": [{"name": p.name} for p in players]}


def album_file(records: list[dict[str, object]], numbers: range) -> bytes:
    people = [
        {"id": name.lower(), "name": name, "animal": animal, "colour": colour}
        for name, animal, colour in zip(NAMES, ANIMALS, COLOURS, strict=False)
    ]
    games = [
        {
            "id": f"game{number}",
            "played_at": datetime.fromtimestamp(1.6e9 + number * 30_000, UTC).isoformat(),
            "seats": [{}] * len(record["players"]),
            "record": record,
        }
        for number in numbers
        for record in [records[number % len(records)]]
    ]
    return json.dumps({"album": 1, "people": people, "games": games}, indent=0).encode()


def timed(what: str, measure: Callable[[], float], *, has_target: bool = True) -> None:
    took = statistics.median(measure() for _ in range(RUNS))
    target = (f"under {TARGET * 1000:.0f} ms", took < TARGET) if has_target else ()
    report(what, f"{took * 1000:.0f} ms", *target)


def pages(page: Page, edition: str) -> None:
    def opening(route: str, css: str) -> float:
        page.evaluate(GO, ["#/new/octo", ".setup"])
        return page.evaluate(GO, [route, css])

    def reloading() -> float:
        page.reload(wait_until="commit")
        page.wait_for_function("window.loaded")
        return page.evaluate("loaded")

    timed(f"{edition}: a person's page, from another", partial(opening, "#/album/dad", PERSON))
    timed(f"{edition}: the same, on a reload", reloading, has_target=False)
    timed(f"{edition}: Home, from another page", partial(opening, "#/", HOME))
    timed(f"{edition}: Home, on a reload", reloading, has_target=False)


def served_pages(browser: Browser, family: Family, label: str) -> None:
    with browser.new_context() as context:
        kept = json.dumps({"token": family.token})
        context.add_init_script(f"localStorage['dicenight.album'] ??= {kept!r}; {SEEN}")
        page = context.new_page()
        page.goto(family.server.url)
        pages(page, label)


def pocket_pages(browser: Browser, data: bytes) -> None:
    host = Host(read_site())
    try:
        with browser.new_context() as context:
            context.add_init_script(SEEN)
            context.set_default_timeout(300_000)
            page = context.new_page()
            page.goto(f"{host.url}/")
            page.get_by_text(READY).wait_for()
            file = {"name": "album.json", "mimeType": "application/json", "buffer": data}
            start = time.perf_counter()
            page.locator('input[type="file"]').set_input_files(file)
            page.wait_for_url("**/#/album")
            report("Pocket: opening the album's file", f"{time.perf_counter() - start:.1f} s")
            pages(page, "Pocket")
    finally:
        host.stop()


def peak_bytes(family: Family) -> int:
    """Of what a server does for a person's page, done here."""
    with closing(database.open_as_guest(family.server.data)) as connection:
        album_id = album_queries.id_for_token(connection, family.token)
        tracemalloc.start()
        details, _, rows = album_queries.album(connection, album_id)
        views.person_page(stored.restore(details, rows), "dad")
        _, peak = tracemalloc.get_traced_memory()
        tracemalloc.stop()
    return peak


def costs(family: Family, games: int) -> tuple[float, float, int]:
    assert family.get()["games"] == games
    home, person = (best_of(RUNS, partial(family.get, path)) for path in ("", "/people/dad"))
    memory = peak_bytes(family)
    figures = f"{home * 1000:.0f}, {person * 1000:.0f} ms; {memory / 1e6:.1f} MB"
    report(f"{games:,} games: the answers for Home and a person; memory", figures)
    return home / games, person / games, memory / games


def main() -> None:
    subprocess.run(["make", "--silent", "site"], cwd=SITE.parent, check=True)
    records, each_game = list(map(played, range(DIFFERENT_GAMES))), []
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        family, browser = Family(Server(Path(folder))), launch(playwright)
        family.server.http.timeout = 600
        try:
            small = Family(family.server)
            small.open(album_file(records, range(5)))
            served_pages(browser, small, "Served, only 5 games")
            for before, games in zip((0, *SIZES), SIZES, strict=False):
                data = album_file(records, range(before, games))
                took = seconds(partial(family.open, data))
                what = f"Opening a file of {games - before:,} games at a server"
                report(what, f"{len(data) / 1e6:.1f} MB, {took:.1f} s")
                each_game.append(costs(family, games))
                if not before:
                    served_pages(browser, family, "Served")
                    pocket_pages(browser, data)
        finally:
            family.server.kill()
    kinds = ("Home's time", "A person's time", "Memory")
    for kind, fewest, most in zip(kinds, each_game[0], each_game[-1], strict=True):
        what, ratio = f"{kind} for each game: {SIZES[-1]:,} / {SIZES[0]}", most / fewest
        report(what, f"{ratio:.2f}", f"under {LINEAR_WITHIN}", ratio < LINEAR_WITHIN)
