"""Loaded once, the pocket edition needs no network."""

from tests.pocket.phone import READY

CLEAR_ONE_FILE = """async () => {
  const cache = await caches.open((await caches.keys())[0]);
  return cache.delete((await cache.keys()).find(({ url }) => url.includes("/numpy-")));
}"""


def test_both_games_are_played_after_the_host_stops_and_the_browser_restarts(phone, host):
    phone.install()
    # Only the service worker's own copy may serve.
    phone.clear_http_cache()
    host.stop()
    phone.restart()
    phone.store("plan", {"up_to": 1, "rounds": 2, "players": [{}]})
    phone.page.goto(f"{host.url}/?from=a-message")
    phone.sees(READY)

    view = phone.begin("Octo", computers=1)
    assert [bool(player["bot"]) for player in view["players"]] == [False, True]
    while "face" not in view["legal"][-1] or len(view["legal"]) < 2:
        phone.take_turn(view)
        view = phone.my_turn()
    phone.tap("Hint")
    phone.page.get_by_role("dialog").get_by_text("%").first.wait_for()
    phone.tap("Close")
    phone.finish()
    review(phone)

    assert phone.begin("One-O-Five")["players"][1]["bot"]
    phone.finish()
    review(phone)

    phone.go("train?seed=1").sees("What would you do?")
    phone.go("lab/miss?dice=8").tap("Throw 100")
    phone.sees("After 100 tries")


def review(phone):
    phone.page.get_by_role("link", name="Review").click()
    phone.page.locator(".told b").first.wait_for()


def test_it_is_called_ready_only_while_every_file_is_kept(phone, host):
    host.replace("python/numpy-*", lambda data: data[:1000])
    phone.go().sees("could not be saved for playing off line")
    host.mend()
    phone.tap("Try again")
    phone.sees(READY)

    assert phone.page.evaluate(CLEAR_ONE_FILE)
    phone.clear_http_cache()
    host.stop()
    phone.page.reload()
    phone.sees("could not be saved for playing off line")
    host.start()
    phone.tap("Try again")
    phone.sees(READY)
