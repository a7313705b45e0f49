"""The page in WebKit, Safari's engine. `make webkit` runs these, and `make test` does not."""

import re

import pytest

from tests.browser.conftest import SAME_DICE
from tests.browser.scenes import SCENES
from tests.serving import Server, eventually
from tests.webkit.browser import WebKitScreen, launch


@pytest.fixture(scope="module")
def webkit(tmp_path_factory):
    """The driver, its server, and a function that gives the console's latest errors."""
    folder = tmp_path_factory.mktemp("webkit")
    server = Server(folder, "--public-url", "http://dice.example", command=SAME_DICE)
    log = folder / "console.log"
    try:
        with launch(log) as driver, log.open(encoding="utf-8", errors="replace") as console:
            yield driver, server, lambda: re.findall(r".*CONSOLE.* ERROR.*", console.read())
    finally:
        server.kill()


@pytest.fixture
def screen(webkit):
    """Any error in its console fails the test."""
    driver, server, errors = webkit
    screen = WebKitScreen(driver, server)
    errors()
    yield screen
    assert [e for e in errors() if not any(part in e for part in screen.expected)] == []


@pytest.mark.parametrize("slip", ["null.face", "Promise.reject(new TypeError())"])
def test_a_script_error_would_be_noticed(screen, webkit, slip):
    *_, errors = webkit
    screen.go().sees("Pick a game")
    screen.page.driver.execute_script(f"setTimeout(() => {slip})")
    assert "TypeError" in eventually(errors)[0]


@pytest.mark.parametrize("game", ["One-O-Five", "Octo"])
def test_a_game_is_played_to_its_end(screen, game):
    screen.store("plan", {"up_to": 1, "rounds": 1})
    view = screen.start(game)
    while not view["over"]:
        view = screen.take_turn(view)
    screen.sees("Play again")


@pytest.mark.parametrize("name", SCENES)
def test_it_is_drawn_and_fits(screen, name):
    SCENES[name](screen)
    assert screen.page.locator("h1").count() == 1
    assert screen.page.locator("main").evaluate(
        "() => document.documentElement.scrollWidth <= innerWidth"
    )
