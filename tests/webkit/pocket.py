"""The pocket edition in WebKit, Safari's engine. `make webkit` runs these."""

from pathlib import Path

import pytest

from tests.browser.device import HURRY
from tests.pocket.host import Host, read_site
from tests.pocket.screen import SAME_DICE, InPocket
from tests.pocket.versions import with_prefix
from tests.webkit.browser import Page, WebKitScreen, launch

# Selenium warns of its own call.
pytestmark = pytest.mark.filterwarnings("ignore:setting remote_server_addr")

WATCH = Path(__file__).with_name("watch.js").read_text("utf-8")


class WebKitPocket(InPocket, WebKitScreen):
    def __init__(self, driver, host):
        self.server, self.page = host, Page(driver)


@pytest.fixture(scope="module")
def screen():
    """The driver cannot run a script first, so the page's own begins with ours."""
    host = Host(with_prefix(read_site(), "page-*/main.js", WATCH + HURRY + SAME_DICE))
    try:
        with launch() as driver:
            yield WebKitPocket(driver, host)
    finally:
        host.stop()


@pytest.mark.parametrize("game", ["One-O-Five", "Octo"])
def test_a_game_is_played_over_a_reload_to_its_end_and_reviewed(screen, game):
    screen.go().store("plan", {"up_to": 1, "rounds": 1})
    view = screen.take_turn(screen.start(game))
    screen.page.driver.refresh()
    assert screen.settle() == view
    assert screen.table.finish()["over"]
    screen.page.get_by_role("link", name="Review").click()
    screen.page.locator(".told b").first.wait_for()
    assert screen.errors == []
