"""A page's socket to its table, on a network that the test can slow down or break."""

import json
import time

from tests.serving import eventually


class Network:
    """Make it before the page opens its table. `commands` are all that the page has sent."""

    def __init__(self, screen, delay=0):
        self.screen, self.delay = screen, delay
        self.commands = []
        self._waiting = None
        self._trap = None
        screen.page.route_web_socket("**/live", self._connect)

    def hold(self):
        """Keep back all messages, both ways, until `release`."""
        self._waiting = []

    def release(self):
        waiting, self._waiting = self._waiting, None
        for end, text in waiting:
            end.send(text)

    def lose_next(self, kind, *, arrives=False):
        """From the next command of this kind, the socket stays open but carries nothing more."""
        self._trap = kind, arrives

    def wait_for(self, kind):
        eventually(lambda: self.screen.page.evaluate("true") and self.sent(kind))

    def sent(self, kind):
        return [command for command in self.commands if command["type"] == kind]

    def _connect(self, page):
        server, dead = page.connect_to_server(), []

        def from_page(text):
            command = json.loads(text).get("command")
            passes = not dead
            if command:
                self.commands.append(command)
                if self._trap and self._trap[0] == command["type"]:
                    passes, self._trap = self._trap[1], None
                    dead.append(True)
            if passes:
                self._carry(server, text)

        page.on_message(from_page)
        server.on_message(lambda text: dead or self._carry(page, text))

    def _carry(self, end, text):
        if self._waiting is None:
            time.sleep(self.delay)
            end.send(text)
        else:
            self._waiting.append((end, text))
