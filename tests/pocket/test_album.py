"""The album over IndexedDB, as the tabs' workers keep it."""

import json

import pytest

from tests.browser.family import open_album
from tests.groups.test_file import SAVED
from tests.pocket.test_starting import DICE, held_back
from tests.pocket.test_storage import breaking

pytest_plugins = ["tests.pocket.fixtures"]

# Two more of the worker that plays, as two more tabs would have.
START = """async (address) => {
  const next = (worker, wanted) => new Promise((done) => {
    worker.onmessage = ({ data }) => wanted(data) && done(data);
  });
  const workers = [0, 1].map(() => new Worker(address, { type: "module" }));
  await Promise.all(workers.map((worker) => next(worker, (data) => data.ready)));
  window.ask = (tab, message) => {
    workers[tab].postMessage(message);
    return next(workers[tab], (data) => !("replaying" in data));
  };
}"""
LOOK = {"type": "add_person", "animal": "owl", "colour": "red"}


class Tab:
    def __init__(self, page, number, worker):
        self.page, self.number, self.worker = page, number, worker

    def reply(self, *message):
        return self.page.evaluate("([tab, message]) => ask(tab, message)", [self.number, message])

    def ask(self, *question):
        return self.reply("album", "ask", *question)["value"]

    def change(self, command, new_id="new"):
        return self.reply("album", "change", command, new_id)

    def open(self, data, seed):
        script = "([tab, text, seed]) => ask(tab, ['album', 'open', new Blob([text]), seed])"
        return self.page.evaluate(script, [self.number, data.decode(), seed])

    def begin(self, table_id, people):
        players = [{"name": "Pet name"}, {"name": "Dad"}]
        setup = {"game": "octo", "players": players, "first": 0, "dice": "real"}
        self.reply("create", fresh(table_id), setup | {"rules": {"rounds": 1}}, people)

    def send(self, table_id, kind, new="", **fields):
        return self.reply("command", table_id, {"type": kind, **fields}, fresh(new))["value"]


def fresh(table_id):
    return {"id": table_id, "secret": "5" * 64}


@pytest.fixture(scope="module")
def workers(running):
    running.empty().page.evaluate(START, running.worker("table").url)
    return [Tab(running.page, n, worker) for n, worker in enumerate(running.page.workers[-2:])]


@pytest.fixture
def tabs(workers, pocket):
    for name in ("Mia", "Dad"):
        workers[0].change(LOOK | {"name": name}, name.lower())
    return workers


def test_the_index_follows_another_tabs_moves_corrections_and_rematches(tabs):
    first, second = tabs
    first.begin("one", ["mia"])
    for revision, move in enumerate(["score 9", "score 5"]):
        second.send("one", "move", move=move, revision=revision)
    assert first.ask("person", "mia")["wins"] == 1
    second.send("one", "undo", revision=2)
    second.send("one", "move", move="score 15", revision=3)
    second.send("one", "rematch", new="two")
    assert first.ask("person", "mia")["wins"] == 0
    tally = second.ask("after_game", "two")
    assert [player["person"] for player in tally["game"]["players"]] == ["mia", "dad"]
    assert [seat["wins"] for seat in tally["seats"]] == [0, 1]


def test_changes_from_two_tabs_at_once_are_all_kept(tabs, pocket):
    both = """async (look) => Promise.all([0, 1].map(async (tab) => {
      for (const id of [1, 2, 3, 4].map((n) => `t${tab}n${n}`))
        await ask(tab, ["album", "change", { ...look, name: id }, id]);
    }))"""
    pocket.page.evaluate(both, LOOK)
    assert [len(tab.ask("home")["people"]) for tab in tabs] == [10, 10]


def stored(pocket):
    everything = "Promise.all([tables, moves, album, entries].map((s) => done(s.getAll())))"
    return json.dumps(pocket.in_database(everything), ensure_ascii=False)


def test_a_file_is_opened_whole_or_not_at_all_and_only_once(tabs, pocket):
    first, second = tabs
    before = stored(pocket)
    assert first.open(SAVED[:-30], "a")["problem"]["code"] == "album_damaged"
    first.worker.evaluate(f"() => {breaking('full at once')}")
    assert first.open(SAVED, "b") == {"storage": "QuotaExceededError"}
    first.worker.evaluate("mend()")
    assert (stored(pocket), first.ask("home")["games"]) == (before, 0)
    counts = [tab.open(SAVED, "c")["value"]["answer"]["games"] for tab in (first, second)]
    assert (counts, pocket.in_database("done(tables.count())")) == ([3, 0], 3)
    saved = json.loads(second.reply("album", "file")["value"])
    assert saved["games"] == json.loads(SAVED)["games"]


def test_a_removed_person_is_in_no_store_and_their_game_plays_on(tabs, pocket):
    first, second = tabs
    first.begin("one", ["mia"])
    second.change({"type": "remove_person", "person": "mia"})
    assert not any(name in stored(pocket) for name in ("Mia", "Pet name"))
    [row] = first.send("one", "move", move="score 9", revision=1)
    assert [player["name"] for player in row["shown"]["view"]["players"]] == ["Player 1", "Dad"]
    second.change({"type": "remove_game", "game": "one"})
    counts = "Promise.all([tables, moves, entries, unindexed].map((store) => done(store.count())))"
    assert pocket.in_database(counts) == [0] * 4


def test_games_from_before_the_album_join_it(tabs, pocket):
    tabs[0].begin("old", [])
    pocket.in_database("""(async () => {
      const { at, origin, ...row } = await done(tables.get("old"));
      tables.put(row);
      for (const store of [album, entries, unindexed]) store.clear();
    })()""")
    assert [row["id"] for row in tabs[0].ask("home")["unfinished"]] == ["old"]


def test_home_and_set_up_show_the_album_before_python_has_started(new_pocket, host):
    open_album(new_pocket)
    tab = new_pocket.new_tab()
    with held_back(new_pocket, host, "python/interpreter-*"):
        new_pocket.page.close()
        tab.go().page.locator(".games-played li").first.wait_for()
        tab.go("new/octo").sees("Gran")
        assert tab.page.get_by_text(DICE).count() == 0
        tab.go("album/gran").sees(DICE)
    tab.sees("Head to head")
