"""The pocket edition's tests need site/. `make pocket-test` names them; plain pytest skips them."""

import pytest
from playwright.sync_api import sync_playwright

from tests.pocket.host import Host, read_site
from tests.pocket.phone import Phone

collect_ignore_glob = ["test_*.py"]


@pytest.fixture(scope="module")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def site():
    return read_site()


@pytest.fixture
def host(site):
    host = Host(site)
    yield host
    host.stop()


@pytest.fixture
def phone(playwright, host, tmp_path):
    """A script error, or a request to another host, fails the test."""
    phone = Phone(playwright, host, tmp_path / "profile")
    yield phone
    phone.close()
