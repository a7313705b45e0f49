"""The server's files are deleted, moved or replaced while it runs."""

import asyncio
import os
import re
import shutil
import signal
from pathlib import Path

import pytest

from dicenight.server import backups, database, queries
from dicenight.server import store as store_module
from dicenight.server.errors import UnavailableError
from dicenight.server.store import Store
from tests.serving import Device, eventually

pytestmark = pytest.mark.skipif(os.name != "posix", reason="Windows keeps open files in place")

FILE = database.FILE_NAME


def swap_for_a_copy(data):
    shutil.copytree(data.rename(data.with_name("old")), data)


MISHAPS = {
    "folder deleted": shutil.rmtree,
    "folder moved": lambda data: data.rename(data.with_name("moved")),
    "folder replaced": swap_for_a_copy,
    "database deleted": lambda data: (data / FILE).unlink(),
    "database replaced": lambda data: shutil.copy(data / FILE, data / "new").replace(data / FILE),
    "log deleted": lambda data: (data / f"{FILE}-wal").unlink(),
    "index of the log deleted": lambda data: (data / f"{FILE}-shm").unlink(),
}


def rescued(server):
    """The folder that the server's terminal says to use."""
    return Path(eventually(lambda: re.search(r"start it with --data (.+)\n", server.log))[1])


def stop(server):
    server.process.send_signal(signal.SIGINT)
    server.process.wait(20)


@pytest.mark.parametrize("mishap", MISHAPS)
def test_moves_are_refused_health_fails_and_nothing_is_lost(own_server, mishap):
    server = own_server()
    host = server.table("one-o-five", dice="real")
    before = host.play("match 1", "match 2")
    MISHAPS[mishap](server.data)
    for reply in (host.move("match 3"), host.undo(), server.http.get("/healthz")):
        assert (reply.status_code, reply.json()["code"]) == (503, "files_lost")
    assert host.view == before
    server.data = rescued(server)
    assert "was deleted, moved or replaced" in server.log
    server.restart()
    assert host.view == before
    host.play("match 3")


def test_a_second_server_on_the_deleted_path_loses_nothing_to_the_first(own_server):
    first, second = own_server(), own_server()
    old = first.table()
    shutil.rmtree(first.data)
    assert (rescued(first) / FILE).exists()  # Though no move has been tried.
    second.data = first.data
    second.restart()
    new = second.table()
    assert old.move("roll").status_code == 503
    stop(first)
    view = new.play("roll")
    second.restart()
    assert new.view == view


def test_deleting_the_lock_file_lets_no_second_server_in(own_server):
    server = own_server()
    host = server.table()
    (server.data / "server.lock").unlink()
    with pytest.raises(database.DatabaseError, match="already serving"), database.own(server.data):
        pass
    view = host.play("roll")
    server.restart()
    assert host.view == view


def test_a_backup_copied_over_the_live_database_stops_play_and_stays_whole(own_server, tmp_path):
    server, copy = own_server(), tmp_path / "copy.sqlite3"
    host = server.table()
    backups.back_up(server.data, copy)
    host.play("roll")
    later = server.table()
    shutil.copyfile(copy, server.data / FILE)
    assert later.move("roll").json()["code"] == "files_lost"
    stop(server)
    assert "written over" in server.log
    assert (server.data / FILE).read_bytes() == copy.read_bytes()


def test_a_log_without_its_database_is_not_thrown_away(own_server, tmp_path):
    server = own_server()
    host = server.table()
    view = host.play("roll")
    server.kill()
    (server.data / FILE).rename(tmp_path / FILE)
    with pytest.raises(database.DatabaseError, match="put the database back"):
        database.open_as_owner(server.data)
    (tmp_path / FILE).rename(server.data / FILE)
    server.start()
    assert Device(server, host.id).view == view


def test_a_write_is_refused_if_the_files_go_while_it_is_made(tmp_path):
    async def scenario():
        connection = database.open_as_owner(tmp_path / "data")
        connection.create_function("mishap", 0, lambda: shutil.rmtree(tmp_path / "data"))
        store = Store(connection)
        with pytest.raises(UnavailableError, match="nothing more can be saved"):
            await store.write(("SELECT mishap()", ()))
        await store.close()

    (tmp_path / "data").mkdir()
    asyncio.run(scenario())


def test_checkpoints_and_guests_raise_no_alarm_and_the_log_stays_short(tmp_path, monkeypatch):
    monkeypatch.setattr(store_module, "CHECKPOINT_WRITES", 5)

    async def scenario():
        store = Store(database.open_as_owner(tmp_path))
        for number in range(100):
            await store.write(("INSERT INTO tables VALUES (?, ?, 0, '{}')", (number, number)))
            store.require_files()
            if number % 30 == 0:
                backups.back_up(tmp_path, tmp_path / f"copy{number}")
        assert await store.read(queries.count_tables) == 100
        assert (tmp_path / f"{FILE}-wal").stat().st_size < 100 * 4096
        await store.close()

    asyncio.run(scenario())
