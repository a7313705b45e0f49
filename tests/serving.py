"""A real server process on loopback, and devices that use it."""

import json
import os
import re
import subprocess
import sys
import time
from contextlib import contextmanager

import httpx
from websockets.sync.client import connect

COMMAND = [sys.executable, "-m", "dicenight"]


def eventually(check, seconds=20):
    """What `check` returns, once that is true."""
    deadline = time.monotonic() + seconds
    while not (found := check()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return found


class Server:
    def __init__(self, folder, *flags, command=COMMAND):
        self.folder, self.flags, self.command, self.port = folder, flags, command, 0
        self.data = folder / "data"
        folder.mkdir(parents=True, exist_ok=True)
        self.start()

    def start(self):
        """A restart comes back on the same port."""
        log = self.folder / "server.log"
        arguments = ["serve", "--no-browser", "--port", self.port, "--data", self.data, *self.flags]
        with log.open("w") as output:
            self.process = subprocess.Popen(
                [*self.command, *map(str, arguments)],
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
                env=os.environ | {"DICENIGHT_HOME": str(self.folder), "PYTHONIOENCODING": "utf-8"},
            )
        try:
            eventually(lambda: "Ctrl-C" in self.log or self.process.poll() is not None, 60)
        except BaseException:
            self.process.kill()
            raise
        assert self.process.poll() is None, self.log
        self.url, self.port = re.search(r"(http://127\.0\.0\.1:(\d+))/", self.log).groups()
        self.http = httpx.Client(base_url=self.url, timeout=60, trust_env=False, verify=False)

    @property
    def log(self):
        return (self.folder / "server.log").read_text("utf-8")

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.http.close()
        assert "Traceback" not in self.log, self.log

    def restart(self):
        self.kill()
        self.start()

    def table(self, game="octo", players=2, **options):
        """The host's device at a new table, which seat 0 starts unless told otherwise."""
        if isinstance(players, int):
            players = [{"name": f"P{seat}"} for seat in range(players)]
        body = {"game": game, "players": players, "first": 0} | options
        return self.admitted(self.http.post("/api/tables", json=body))

    def admitted(self, reply):
        assert reply.is_success, reply.text
        return Device(self, reply.json()["id"], reply.json()["token"])


class Device:
    def __init__(self, server, table_id, token=None):
        self.server, self.id, self.token = server, table_id, token

    def request(self, method, path="", body=None):
        """A path that starts with "page/" is one of the page's own routes for this table."""
        headers = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        api = "/api/page" if path.startswith("page/") else "/api"
        url = f"{api}/tables/{self.id}{path.removeprefix('page')}"
        return self.server.http.request(method, url, json=body, headers=headers)

    @property
    def view(self):
        return self.request("GET").json()

    @property
    def record(self):
        return self.request("GET", "/record").json()

    @property
    def watcher(self):
        return Device(self.server, self.id)

    def claim(self, seat):
        return self.server.admitted(self.request("POST", f"/seats/{seat}/claim"))

    def move(self, move, **more):
        return self.request(
            "POST", "/moves", {"move": move, "revision": self.view["revision"]} | more
        )

    def undo(self):
        return self.request("POST", "/undo", {"revision": self.view["revision"]})

    def play(self, *moves):
        for move in moves:
            reply = self.move(move)
            assert reply.status_code == 200, reply.text
        return reply.json()

    def finish(self):
        view = self.view
        while not view["over"]:
            body = {"move": view["legal"][-1]["move"], "revision": view["revision"]}
            view = self.request("POST", "/moves", body).raise_for_status().json()
        return view

    @contextmanager
    def listen(self, **options):
        address = f"ws://127.0.0.1:{self.server.port}/api/tables/{self.id}/live"
        with connect(address, proxy=None, **options) as socket:
            if self.token:
                socket.send(json.dumps({"token": self.token}))
            yield Ear(socket)


class Ear:
    def __init__(self, socket):
        self.socket = socket

    def message(self):
        return json.loads(self.socket.recv(timeout=20))

    def send(self, kind, **fields):
        """What came until the answer, which is last."""
        self.socket.send(json.dumps({"id": 1, "command": {"type": kind, **fields}}))
        heard = [self.message()]
        while "id" not in heard[-1]:
            heard.append(self.message())
        return heard

    def view(self, wanted=lambda view: True):
        for _ in range(2000):
            message = self.message()
            if message["type"] == "view" and wanted(message["view"]):
                return message["view"]
        raise AssertionError("the view never came")
