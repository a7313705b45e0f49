import asyncio
import json
import socket
from contextlib import ExitStack

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from dicenight.server.limits import MAX_WATCHERS_PER_TABLE
from dicenight.server.listeners import Listener
from tests.serving import Device, eventually


def close_code(ear):
    with pytest.raises(ConnectionClosed) as closed:
        ear.view(lambda view: False)
    return closed.value.rcvd.code


def test_every_listener_sees_each_move_and_who_is_connected(server):
    host = server.table()
    guest = host.watcher.claim(1)
    with host.watcher.listen() as ear:
        with guest.listen():
            view = ear.view(lambda view: view["players"][1]["connected"])
            assert (view["watchers"], view["players"][0]["connected"]) == (1, False)
            assert host.play("roll") == ear.view(lambda view: view["revision"] == 1)
        assert ear.view(lambda view: not view["players"][1]["connected"])["revision"] == 1


def test_the_game_goes_on_without_the_hosts_phone_which_then_gets_the_whole_view(server):
    host = server.table("one-o-five", dice="real")
    guest = host.watcher.claim(0).claim(1)
    with host.listen() as ear:
        ear.view()
    guest.play("match 1", "match 2")
    with host.watcher.listen() as ear:
        assert [player["aside"] for player in ear.view()["players"]] == [1, 2]


def test_a_quiet_table_has_a_heartbeat(server):
    with server.table().watcher.listen() as ear:
        assert [ear.message()["type"] for _ in range(2)] == ["view", "heartbeat"]


def test_a_listener_that_never_reads_holds_nobody_up(server):
    host = server.table("one-o-five", [{"name": "名" * 100}] * 32, dice="real")
    stuck = socket.socket()
    stuck.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    stuck.connect(("127.0.0.1", int(server.port)))
    with host.listen(sock=stuck, max_queue=1, close_timeout=0), host.watcher.listen() as ear:
        for revision in range(250):  # Some 7 MB of views, which is more than the buffers hold.
            host.request("POST", "/moves", {"move": "match 0", "revision": revision})
            seen = ear.view(lambda view, revision=revision: view["revision"] > revision)
        assert seen["revision"] == 250


def test_listeners_are_told_of_a_deleted_or_unknown_table(server):
    host = server.table()
    with host.listen() as ear:
        ear.view()
        host.request("DELETE")
        assert close_code(ear) == 4404
    assert host.request("GET").status_code == 404
    with Device(server, "nothing").listen() as ear:
        assert close_code(ear) == 4404


@pytest.mark.parametrize(
    ("message", "code"),
    [
        ("hello", 4422),
        ('{"id": 1, "command": {"type": "win"}}', 4422),
        (b"\0", 4422),
        (json.dumps({"token": "x" * 2000}), 1009),
    ],
)
def test_a_bad_message_closes_the_socket(server, message, code):
    with server.table().watcher.listen() as ear:
        ear.socket.send(message)
        assert close_code(ear) == code


def test_watchers_have_a_limit_and_players_get_in_all_the_same(server):
    host = server.table()
    with ExitStack() as stack:
        for _ in range(MAX_WATCHERS_PER_TABLE):
            stack.enter_context(host.watcher.listen(max_queue=None)).view()
        stranger = Device(server, host.id, "unknown")
        assert close_code(stack.enter_context(stranger.listen())) == 4429
        view = stack.enter_context(host.listen()).view()
        assert (view["watchers"], view["players"][0]["connected"]) == (100, True)


def test_a_move_over_the_socket_is_saved_and_shown_before_it_is_acknowledged(own_server):
    server = own_server()
    host = server.table()
    with host.listen() as ear:
        *_, shown, done = ear.send("move", move="roll", revision=0)
        assert (done, shown["view"], shown["you"]["turn"]) == (
            {"type": "done", "id": 1},
            host.view,
            True,
        )
        (refused,) = ear.send("move", move="roll", revision=0)
        assert refused["problem"] == host.move("roll", revision=0).json()
    server.restart()
    assert host.view["events"] == shown["view"]["events"]


def test_a_device_that_brings_its_own_token_keeps_its_seat_though_it_never_hears_back(server):
    host = server.table(gather=True)
    phone = Device(server, host.id, "a token that this phone has made up")
    with phone.listen() as ear:
        ear.socket.send(json.dumps({"id": 1, "command": {"type": "join", "player": {}}}))
        eventually(lambda: len(host.view["players"]) == 3)
    with phone.listen() as ear:
        assert [ear.message()["you"] for _ in range(2)][1]["seats"] == [2]


def test_a_listener_that_falls_behind_skips_views_but_no_answer():
    listener = Listener()
    listener.post("answer")
    for number in range(100):
        listener.post(f"view {number}", skippable=True)

    async def drain():
        return [await listener.next() for _ in range(listener.unsent)]

    assert asyncio.run(drain()) == ["answer", *(f"view {n}" for n in range(92, 100))]


def test_another_sites_page_cannot_listen(server):
    with (
        pytest.raises(InvalidStatus, match="403"),
        server.table().listen(origin="http://other.test"),
    ):
        pass
