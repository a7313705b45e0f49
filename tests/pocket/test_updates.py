"""A new version arrives whole, takes over between games, and leaves saved games alone."""

from tests.pocket.phone import READY, Tab
from tests.pocket.versions import next_version, renamed, version, with_prefix
from tests.serving import eventually

REGISTRATION = "(await navigator.serviceWorker.getRegistration())"
# How the download of a new version ends: "installed" or "redundant".
UPDATE = f"""async () => {{
  const registration = await {REGISTRATION}.update();
  const worker = registration.installing ?? registration.waiting;
  while (worker.state === "installing") await new Promise((on) => (worker.onstatechange = on));
  return worker.state;
}}"""
# What a free tab does every second, and whether the new version still waits a moment later.
OFFER = f"""async () => {{
  const registration = {REGISTRATION};
  registration.waiting.postMessage("offer");
  await new Promise((later) => AbortSignal.timeout(2000).addEventListener("abort", later));
  return Boolean(registration.waiting);
}}"""
# Playwright's tabs are never hidden.
HIDE = """() => {
  Object.defineProperty(document, "hidden", { value: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""
FAIL_TO_START = "WebAssembly.compile = () => Promise.reject(new WebAssembly.CompileError());"
COME_BACK = "document.dispatchEvent(new Event('visibilitychange'))"
CACHED = """async () => {
  const kept = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
  return (await Promise.all(kept.map((cache) => cache.keys()))).flat().map(({ url }) => url);
}"""


def saved(tab):
    return tab.table.record, tab.page.evaluate("({ ...localStorage })")


def test_an_update_in_mid_game_waits_for_the_end_and_then_moves_every_tab(phone, host, site):
    phone.store("plan", {"rounds": 1})
    phone.install().take_turn(phone.begin("Octo"))
    at_home = phone.new_tab().go()
    at_home.sees(READY)
    newer = next_version(site)
    host.publish(newer)
    host.sent.clear()
    assert phone.page.evaluate(UPDATE) == "installed"
    assert [path for path in host.sent if "/python/" in path] == []

    assert at_home.page.evaluate(OFFER)
    phone.page.reload()
    phone.take_turn(phone.my_turn())
    assert phone.version == at_home.version == version(site)

    host.stop()
    phone.finish()
    before = saved(phone)
    phone.moves_to(version(newer))
    at_home.moves_to(version(newer))
    phone.sees("Play again")
    assert saved(phone) == before
    eventually(lambda: len(phone.page.evaluate(CACHED)) == len(newer) - 1)


def test_set_up_holds_an_update_but_a_hidden_game_does_not(phone, host, site):
    phone.install().go("new/octo").sees("Who is playing?")
    newer = next_version(site)
    host.publish(newer)
    assert phone.page.evaluate(UPDATE) == "installed"
    assert phone.page.evaluate(OFFER)

    view = phone.take_turn(phone.begin("Octo"))
    phone.page.evaluate(HIDE)
    phone.moves_to(version(newer))
    assert phone.my_turn()["revision"] == view["revision"]
    assert phone.take_turn(view)["revision"] > view["revision"]


def test_a_dialog_holds_an_update_until_it_is_closed(phone, host, site):
    players = [{"name": "Ali"}, {"name": "Bo"}]
    moves = ["score 30", "bust", "score 20", "bust"]
    game = {"format": 1, "game": "octo", "dice": "real", "first": 0, "moves": moves}
    assert phone.install().open_record(game | {"players": players}).view["over"]
    # Not a real tap, which would itself hold the update for a moment.
    phone.button("Menu").dispatch_event("click")
    newer = next_version(site)
    host.publish(newer)
    assert phone.page.evaluate(UPDATE) == "installed"
    assert phone.page.evaluate(OFFER)
    phone.tap("Close")
    phone.moves_to(version(newer))


def test_a_broken_update_leaves_the_working_version_until_a_whole_one_comes(phone, host, site):
    phone.install()
    newer = next_version(site)
    host.publish(newer)
    # The last is a host that is half way through publishing.
    for pattern, fault in [
        ("workers/table-*", None),
        ("*/main.js", lambda data: data[:-100]),
        ("index.html", site["index.html"]),
    ]:
        phone.clear_http_cache()
        host.replace(pattern, fault)
        assert phone.page.evaluate(UPDATE) == "redundant"
        host.mend()

    host.stop()
    phone.restart()
    phone.take_turn(phone.begin("Octo"))
    assert phone.version == version(site)

    host.start()
    phone.go().page.evaluate(COME_BACK)
    phone.moves_to(version(newer))


def test_a_version_whose_python_cannot_start_is_still_replaced(phone, host, site):
    phone.install()
    broken = with_prefix(next_version(site), "workers/table-*", FAIL_TO_START)
    host.publish(broken)
    phone.page.evaluate(COME_BACK)
    phone.moves_to(version(broken))
    phone.go("train").sees("could not start in this browser")

    mended = renamed(site, version(site), f"{version(site)}2")
    host.publish(mended)
    phone.page.evaluate(COME_BACK)
    phone.moves_to(version(mended))
    assert phone.begin("Octo")["game"] == "octo"


def test_a_copy_in_a_folder_below_keeps_its_own_files_and_version(phone, host, site):
    class Below:
        url = f"{host.url}/beta"

    host.publish(site, f"{host.folder}/beta")
    phone.install()
    beta = Tab(phone.context.new_page(), Below)
    beta.go().sees(READY)
    beta.go("new/octo").sees("Who is playing?")

    newer = next_version(site)
    host.publish(newer)
    phone.page.evaluate(COME_BACK)
    phone.moves_to(version(newer))
    host.stop()
    beta.go().page.reload()
    beta.sees(READY)
    assert beta.version == version(site)
