"""One request must not hold up the others. Each job here waits for a file, so nothing is timed."""

import asyncio
import json
import os
import signal
import socket
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

from dicenight import OctoRules, OneOFiveRules, Player, Record
from dicenight.analysis.review_size import is_small
from dicenight.server.errors import UnavailableError
from dicenight.server.solver import Worker
from tests.serving import eventually


def noted(folder, name):
    """Notes that it ran, and finishes once there is a file called `go`."""
    with Path(folder, "log").open("a") as log:
        log.write(f"{name} ")
    while name == "long" and not Path(folder, "go").exists():
        time.sleep(0.01)
    return name


@pytest.fixture
def with_worker(monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(Path(__file__).parents[2]))

    def run(scenario):
        worker = Worker(stoppable=True)
        try:
            asyncio.run(asyncio.wait_for(scenario(worker), 90))
        finally:
            worker.join()

    return run


async def started(folder, worker):
    long = asyncio.create_task(worker.run(noted, folder, "long", size=9))
    await asyncio.to_thread(eventually, (folder / "log").exists, 60)
    return long


def test_equal_work_is_shared_small_work_goes_first_and_abandoned_work_is_dropped(
    with_worker, tmp_path
):
    async def scenario(worker):
        long = await started(tmp_path, worker)
        asked = [("long", 9), ("big", 5), ("unwanted", 0), ("small", 1), ("big", 5)]
        tasks = [asyncio.create_task(worker.run(noted, tmp_path, n, size=s)) for n, s in asked]
        await asyncio.sleep(0)
        tasks.pop(2).cancel()
        long.cancel()
        await asyncio.sleep(0)
        (tmp_path / "go").touch()
        assert await asyncio.gather(*tasks) == ["long", "big", "small", "big"]

    with_worker(scenario)
    assert (tmp_path / "log").read_text().split() == ["long", "small", "big"]


def test_running_work_that_nobody_waits_for_is_ended(with_worker, tmp_path):
    async def scenario(worker):
        (await started(tmp_path, worker)).cancel()
        assert await worker.run(noted, tmp_path, "next") == "next"

    with_worker(scenario)


def test_a_process_that_died_while_idle_is_replaced_unnoticed(with_worker):
    async def scenario(worker):
        first = await worker.run(os.getpid)
        os.kill(first, signal.SIGTERM)
        assert await worker.run(os.getpid) != first
        with pytest.raises(UnavailableError, match="interrupted"):
            await worker.run(os._exit, 1)

    with_worker(scenario)


def test_only_a_small_review_shares_the_hints_process():
    def small(rules, players, moves):
        return is_small(Record(rules, (Player(),) * players, first=0).with_moves(moves))

    assert small(OctoRules(), 2, ["score 9"] * 4)
    assert small(OneOFiveRules(), 4, ["match 0"] * 250)
    assert not small(OctoRules(), 3, [])
    assert not small(OctoRules(rounds=32), 2, [])
    assert not small(OneOFiveRules(), 32, ["match 0"] * 250)


# On this server, nothing that is asked about 32 players ever ends.
STUCK = """
from dicenight import cli
from dicenight.server.routes import odds
from dicenight.server.routes.page import setup
from tests.server.test_solver import endless
odds.table_answers.plain_review = setup.suggested_race = endless
cli.main()
"""


def endless(record, *_):
    while len(record.players) == 32:
        Path(os.environ["DICENIGHT_HOME"], "begun").touch()
        time.sleep(0.05)
    return {"exact": True, "players": []}


@contextmanager
def asking(server, line, body=""):
    """The request is under way within the block, and then its asker hangs up."""
    headers = f"Host: localhost\r\nContent-Type: application/json\r\nContent-Length: {len(body)}"
    with socket.create_connection(("127.0.0.1", int(server.port))) as asker:
        asker.sendall(f"{line} HTTP/1.1\r\n{headers}\r\n\r\n{body}".encode())
        eventually((server.folder / "begun").exists, 60)
        yield


def test_a_long_review_keeps_no_hint_waiting_and_is_dropped_when_its_asker_hangs_up(own_server):
    server = own_server(command=[sys.executable, "-c", STUCK])
    large, other = server.table("one-o-five", 32), server.table(players=3, rules={"rounds": 1})
    for revision in range(40):
        large.move("roll", revision=revision)
    other.play("roll")
    with asking(server, f"GET /api/tables/{large.id}/review"):
        assert other.request("GET", "/hint").json()["choices"]
    assert other.request("GET", "/review").json()["exact"] is True


def test_a_crowds_fair_race_keeps_no_hint_waiting(own_server):
    server = own_server(command=[sys.executable, "-c", STUCK])
    host = server.table()
    host.play("roll")
    wish = json.dumps({"game": "one-o-five", "players": [{}] * 32})
    with asking(server, "POST /api/page/fair-race", wish):
        assert host.request("GET", "/hint").json()["choices"]
