"""A browser with a profile on disk, so that it can be restarted, playing from a static host."""

import json
import re
from contextlib import suppress

from playwright.sync_api import Error

from tests.browser.chromium import installed
from tests.browser.device import HURRY, SIZES, Person
from tests.pocket.screen import SAME_DICE, InPocket
from tests.serving import eventually

READY = "Ready to play off line"


class Tab(InPocket, Person):
    def __init__(self, page, host):
        self.page, self.server = page, host

    @property
    def version(self):
        """None while it reloads."""
        with suppress(Error):
            return self.page.evaluate("document.documentElement.dataset.files?.slice(0, -1)")

    def moves_to(self, version):
        eventually(lambda: self.version == version, 30)

    def begin(self, game, computers=0, people=0):
        """With two people, unless set-up remembers others."""
        self.go()
        self.page.get_by_role("link", name=game).first.click()
        for name in ["Add a player"] * people + ["Add a computer"] * computers:
            self.tap(name)
        self.page.get_by_role("button", name="Play", exact=True).click()
        self.page.wait_for_url(re.compile("#/t/"))
        return self.my_turn()

    def my_turn(self):
        """The view, once no computer is left to move."""

        def rested():
            view = self.settle()
            seat = view["to_move"]
            return (view["over"] or seat is None or not view["players"][seat]["bot"]) and view

        return eventually(rested, 60)

    def finish(self):
        while not (view := self.my_turn())["over"]:
            self.take_turn(view)
        self.sees("Play again")
        return view


class Phone(Tab):
    def __init__(self, playwright, host, profile):
        self.playwright, self.server, self.profile = playwright, host, profile
        self.errors, self.requests = [], []
        self._launch()

    def _launch(self):
        width, height = SIZES["phone"]
        self.context = self.playwright.chromium.launch_persistent_context(
            self.profile,
            executable_path=installed(),
            args=["--disable-quic", "--disable-gpu"],
            viewport={"width": width, "height": height},
            reduced_motion="reduce",
        )
        self.context.set_default_timeout(45_000)
        self.context.add_init_script(HURRY + SAME_DICE)
        self.context.on("request", lambda request: self.requests.append(request.url))
        self.context.on("weberror", lambda error: self.errors.append(str(error.error)))
        self.context.on("console", self._note_policy_errors)
        self.page = self.context.pages[0]

    def _note_policy_errors(self, line):
        if "Content Security Policy" in line.text:
            self.errors.append(line.text)

    def store(self, name, value):
        self.context.add_init_script(
            f"if (location.port) localStorage['dicenight.{name}'] ??= "
            + json.dumps(json.dumps(value))
        )

    def new_tab(self):
        return Tab(self.context.new_page(), self.server)

    def install(self):
        self.go().sees(READY)
        return self

    def clear_http_cache(self):
        self.context.new_cdp_session(self.page).send("Network.clearBrowserCache")

    def restart(self):
        self.context.close()
        self._launch()

    def close(self):
        self.context.close()
        own = (f"http://127.0.0.1:{self.server.port}/", "blob:", "data:")
        elsewhere = [url for url in self.requests if not url.startswith(own)]
        assert not elsewhere, elsewhere
        assert not self.errors, self.errors
