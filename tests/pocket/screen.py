"""The pocket edition behind the interface that the browser tests use for a server."""

import json
import re

from playwright.sync_api import expect

from dicenight import dumps
from dicenight.table.stored import restore
from tests.browser.device import SECRET, Person, Screen
from tests.browser.scenes.at_table import from_menu
from tests.serving import eventually

# A table's secret is the page's only use of 32 random bytes that matters here.
SAME_DICE = f"""{{
  const random = crypto.getRandomValues.bind(crypto);
  const secret = {list(bytes.fromhex(SECRET))};
  crypto.getRandomValues = (array) =>
    array.length === secret.length ? Object.assign(array, secret) : random(array);
}}"""
_IN_DATABASE = """async (given) => {
  const done = (request) => new Promise((resolve, reject) => {
    request.onsuccess = request.oncomplete = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
  const database = await done(indexedDB.open("dicenight"));
  const transaction = database.transaction([...database.objectStoreNames], "readwrite");
  const names = ["tables", "moves", "album", "entries", "unindexed"];
  const [tables, moves, album, entries, unindexed] =
    names.map((name) => transaction.objectStore(name));
  const movesOf = (id) => IDBKeyRange.bound([id, 0], [id, Infinity]);
  const [result] = await Promise.all([(async () => WORK)(), done(transaction)]);
  database.close();
  return JSON.stringify(result ?? null);
}"""
_EMPTY = """(async () => {
  const version = ((await done(album.get("head")))?.version ?? 0) + 1;
  for (const store of [tables, moves, entries, unindexed]) store.clear();
  album.put({ version, details: null }, "head");
})()"""


class SavedTable:
    """One game as IndexedDB has it. It stands in for `tests.serving.Device`."""

    token = None

    def __init__(self, screen, table_id):
        self.screen, self.id = screen, table_id

    @property
    def view(self):
        return self.screen.in_database("(await done(tables.get(given))).shown.view", self.id)

    @property
    def record(self):
        both = "Promise.all([tables.get(given), moves.getAll(movesOf(given))].map(done))"
        row, moves = self.screen.in_database(both, self.id)
        return json.loads(dumps(restore(row["details"], moves).record))

    def finish(self):
        view = self.screen.settle()
        while not view["over"]:
            view = self.screen.take_turn(view)
        return view


class Pocket:
    """It stands in for `tests.serving.Server`, for the one screen that holds its games."""

    def __init__(self, screen, host):
        self.screen, self.url = screen, host.url

    def table(self, game="octo", players=2, *, pace=None, helps=(), **fields):
        """A record has no `pace`, and a screen that hurries makes the usual one quick."""
        if isinstance(players, int):
            players = [{"name": f"P{seat}"} for seat in range(players)]
        record = {"format": 1, "game": game, "players": players, "first": 0} | fields
        table = self.screen.open_record(record)
        if helps:
            self._switch_on(helps, table)
        return table

    def _switch_on(self, helps, table):
        from_menu(self.screen, "Finding and counting")
        for player, wanted in zip(table.view["players"], helps, strict=True):
            labels = {"find": f"{player['label']} finds", "count": f"Ask {player['label']}"}
            for name in filter(wanted.get, labels):
                self.screen.page.get_by_role("switch", name=labels[name]).check()
        self.screen.tap("Close")


class InPocket:
    """What differs for a `Person` whose games are on the device itself."""

    @property
    def table(self):
        return SavedTable(self, self.page.url.rsplit("/", 1)[1])

    @property
    def public_url(self):
        return self.server.url

    def in_database(self, expression, given=None):
        """Its value, in one transaction. It may use the names that `_IN_DATABASE` defines."""
        return json.loads(self.page.evaluate(_IN_DATABASE.replace("WORK", expression), given))

    def choose_file(self, content, name="game.json"):
        file = {"name": name, "mimeType": "text/plain", "buffer": content}
        self.go().page.locator('input[type="file"]').set_input_files(file)

    def open_file(self, content, name="game.json"):
        self.choose_file(content, name)
        self.page.wait_for_url(re.compile("#/t/"))
        self.settle()
        return self.table

    def open_record(self, record):
        return self.open_file(json.dumps(record).encode())


class PocketTab(InPocket, Person):
    def __init__(self, page, server):
        self.page, self.server = page, server


class PocketScreen(InPocket, Screen):
    def __init__(self, browser, host, **options):
        super().__init__(browser, Pocket(self, host), **options)
        # Python's start takes seconds on a busy machine.
        self.context.set_default_timeout(45_000)
        expect.set_options(timeout=45_000)
        self.context.add_init_script(SAME_DICE)

    def worker(self, name):
        """The latest "table" or "solver" worker, once there is one."""

        def found():
            self.page.evaluate("true")
            return [worker for worker in self.page.workers if f"/{name}-worker" in worker.url]

        return eventually(found)[-1]

    def new_tab(self):
        """Its errors count as this screen's."""
        page = self.context.new_page()
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        return PocketTab(page, self.server)

    def store(self, name, value):
        if self.page.url.startswith(self.server.url):
            script = "([key, text]) => (localStorage[key] = text)"
            self.page.evaluate(script, [f"dicenight.{name}", json.dumps(value)])
        else:
            super().store(name, value)

    def empty(self):
        """As on a first visit, but with Python still running."""
        self.go().sees("Pick a game")
        self.in_database(_EMPTY)
        # The page reads its preferences only as it loads.
        had_preferences = self.page.evaluate("'dicenight.preferences' in localStorage")
        self.page.evaluate("localStorage.clear(), spoken.length = 0")
        if had_preferences:
            self.page.reload()
        self.page.emulate_media(media="null", color_scheme="light", forced_colors="none")
        self.resize("phone")
        self.go("lab").sees("Guess, try it")
        self.errors, self.expected = [], []
        return self
