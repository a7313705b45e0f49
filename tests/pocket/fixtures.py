"""Pocket screens for the tests in this folder. A test file names this in `pytest_plugins`."""

import pytest

from tests.browser.chromium import launch
from tests.pocket.host import Host
from tests.pocket.screen import PocketScreen

# The page keeps only what it draws, which is rounded.
NOTE_REPLIES = """
window.replies = [];
window.Worker = class extends Worker {
  constructor(...given) {
    super(...given);
    this.addEventListener("message", ({ data }) => replies.push(data.value ?? data));
  }
};
"""


@pytest.fixture(scope="module")
def chromium(playwright):
    browser = launch(playwright)
    yield browser
    browser.close()


@pytest.fixture(scope="module")
def running(chromium, site):
    host = Host(site)
    screen = PocketScreen(chromium, host, service_workers="block")
    screen.context.add_init_script(NOTE_REPLIES)
    yield screen
    screen.context.close()
    host.stop()


@pytest.fixture
def pocket(running):
    """It has no games, and shares its Python with the file's other tests."""
    yield running.empty()
    running.check_errors()


@pytest.fixture
def new_pocket(chromium, host):
    """It has not been opened yet, and takes every file from `host`."""
    screen = PocketScreen(chromium, host, service_workers="block")
    screen.context.add_init_script(NOTE_REPLIES)
    yield screen
    screen.close()
