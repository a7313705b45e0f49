"""`make screenshots` remakes the README's pictures. With ARGS="FOLDER [SIZE ...]", every screen."""

import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.browser.chromium import launch
from tests.browser.conftest import with_secret
from tests.browser.device import SIZES, Screen
from tests.browser.film import film, lucky_secret
from tests.browser.scenes import SCENES
from tests.serving import Server

README_PICTURES = [
    ("race", "desktop", "light"),
    ("home", "phone", "light"),
    ("octo", "phone", "dark"),
]


def main(folder="docs/pictures", *sizes):
    wanted = README_PICTURES
    if len(sys.argv) > 1:
        schemes = {size: "dark" if size == "tablet" else "light" for size in sizes or SIZES}
        wanted = [(name, size, scheme) for size, scheme in schemes.items() for name in SCENES]
    with tempfile.TemporaryDirectory() as data, sync_playwright() as playwright:
        command = with_secret(lucky_secret())
        server = Server(Path(data), "--public-url", "http://dice.example", command=command)
        try:
            browser = launch(playwright)
            for name, size, scheme in wanted:
                screen = Screen(browser, server, size, color_scheme=scheme)
                SCENES[name](screen)
                screen.page.evaluate("document.activeElement.blur()")
                screen.page.screenshot(
                    path=Path(folder) / f"{name}-{size}.png", full_page=bool(sys.argv[1:])
                )
                screen.close()
            if wanted is README_PICTURES:
                screen = Screen(browser, server, hurry=False, has_touch=True)
                film(screen, Path(folder) / "race-phone.webp")
                screen.close()
        finally:
            server.kill()


if __name__ == "__main__":
    main(*sys.argv[1:])
