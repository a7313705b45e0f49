import sys

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.chromium import launch
from tests.browser.device import Screen
from tests.serving import Server

# Every table gets one seed, so each run plays the same games. With this one, the races are short.
SAME_DICE = [
    sys.executable,
    "-c",
    "from dicenight import cli; from dicenight.server import codes;"
    "codes.new_seed = lambda: f'{142:064}'; cli.main()",
]


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture(scope="session")
def open_server(tmp_path_factory):
    """It has an address to share, though it listens only on loopback."""
    server = Server(
        tmp_path_factory.mktemp("open"), "--public-url", "http://dice.example", command=SAME_DICE
    )
    yield server
    server.kill()


@pytest.fixture
def new_screen(browser, open_server):
    """Any error in a screen's console fails the test."""
    screens = []

    def new_screen(server=open_server, **options):
        screens.append(Screen(browser, server, **options))
        return screens[-1]

    yield new_screen
    for screen in screens:
        screen.close()


@pytest.fixture
def screen(new_screen):
    return new_screen()
