"""The server as a process: its socket, and the ways that it is stopped."""

import os
import signal
import socket
import sys
import time
from contextlib import suppress

import httpx
import pytest

from dicenight.server import network
from tests.serving import eventually

# What asyncio does on Windows when a device hangs up while it is being accepted.
LOSES_ITS_SOCKET = """
from dicenight import cli
from dicenight.server import server
startup = server._Server.startup
async def then_close(self, sockets=None):
    await startup(self)
    self.servers[0].close()
server._Server.startup = then_close
cli.main()
"""


@pytest.mark.skipif(os.name != "posix", reason="needs signals")
@pytest.mark.parametrize("names", [["SIGINT", "SIGINT"], ["SIGTERM"], ["SIGHUP"]])
def test_every_way_of_stopping_closes_the_database(own_server, names):
    # Whatever runs the tests may ignore a signal, as nohup does, and a child inherits that.
    script = "import signal, dicenight.cli as cli; signal.signal(1, signal.SIG_DFL); cli.main()"
    server = own_server(command=[sys.executable, "-c", script])
    server.table()
    for name in names:
        server.process.send_signal(signal.Signals[name])
        time.sleep(0.005)  # Or two signals would arrive as one.
    server.process.wait(20)
    assert list(server.data.glob("*-wal")) == []


def test_a_listening_socket_that_was_closed_is_opened_again(own_server):
    server = own_server(command=[sys.executable, "-c", LOSES_ITS_SOCKET])

    def answers():
        with suppress(httpx.TransportError):
            return server.table().play("roll")

    assert eventually(answers)["revision"] == 1


def test_replies_are_not_held_back_for_more_data():
    with network.listen("127.0.0.1", 0) as listening:
        assert listening.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)
