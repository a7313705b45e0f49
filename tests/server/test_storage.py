import asyncio
import os
import random
import shutil
import sqlite3
import sys
import tempfile
import time
from contextlib import closing
from functools import partial
from pathlib import Path

import pytest

from dicenight import OctoRules, Player, Record
from dicenight.server import database, queries
from dicenight.server.rooms import IDLE_SECONDS, Rooms
from dicenight.server.solver import Solver
from dicenight.server.store import Store
from dicenight.table.shared import new_table
from tests.crashing import crash_once
from tests.serving import Device, eventually

# SQLite's own limit on pages fails a write exactly as a full disk does.
SMALL_DISK = """
from dicenight import cli
from dicenight.server import database
opened = database.open_as_owner
def small(folder):
    connection = opened(folder)
    connection.execute("PRAGMA max_page_count = 1")
    return connection
database.open_as_owner = small
cli.main()
"""


def test_kill_9_loses_no_acknowledged_move(own_server):
    server, rng = own_server(), random.Random(1)
    assert sum(crash_once(server, rng) for _ in range(3)) > 0


def test_a_restart_keeps_the_view_the_tokens_and_the_bots_going(own_server):
    server = own_server()
    host = server.table()
    guest = host.watcher.claim(0)
    guest.play(guest.play("roll")["legal"][0]["move"])
    guest.undo()
    before = guest.play(guest.view["legal"][1]["move"])
    bots = server.table(players=[{"bot": "bold"}] * 2, pace=0.05, rules={"rounds": 3})
    server.restart()
    assert guest.view == before
    guest.play("stop")

    def last_move():  # Read from the disk, since asking the server would wake the table.
        with closing(sqlite3.connect(server.data / database.FILE_NAME)) as stored:
            return stored.execute(
                "SELECT count(*) FROM moves WHERE table_id = ?", (bots.id,)
            ).fetchone()[0]

    eventually(lambda: last_move() > 20)


def test_on_a_full_disk_a_move_is_refused_and_the_table_stays_as_it_was(own_server):
    server = own_server(command=[sys.executable, "-c", SMALL_DISK])
    host = server.table("one-o-five", 32)
    for _ in range(500):
        before, reply = host.view, host.move("roll")
        if reply.status_code != 200:
            break
    assert (reply.status_code, "disk is full" in reply.json()["error"], host.view) == (
        507,
        True,
        before,
    )
    server.command = [sys.executable, "-m", "dicenight"]
    server.restart()
    assert host.view == before
    host.play("roll")


def test_a_second_server_is_told_where_the_first_is(server, run):
    assert run("serve", "--data", server.data, "--port", 0).refused(
        f"already serving the tables in {server.data}, at {server.url}"
    )


@pytest.mark.parametrize("command", [("serve", "--port", 0), ("tables",), ("backup",)])
@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ("PRAGMA user_version = 99; CREATE TABLE later (x)", "from a newer Dice Night"),
        ("CREATE TABLE recipes (x)", "not a Dice Night database"),
        (None, "is damaged (file is not a database)"),
    ],
)
def test_a_newer_or_foreign_database_is_refused_untouched(run, home, command, script, cause):
    path = home / database.FILE_NAME
    home.mkdir()
    if script:
        with closing(sqlite3.connect(path)) as connection:
            connection.executescript(script)
    else:
        path.write_text("not SQLite " * 50)
    before = path.read_bytes()
    assert run(*command).refused(cause)
    assert path.read_bytes() == before


def test_a_migration_happens_whole_or_not_at_all(tmp_path, monkeypatch):
    database.open_as_owner(tmp_path).close()
    released, step = database.MIGRATIONS, "ALTER TABLE tables ADD COLUMN note"
    monkeypatch.setattr(database, "MIGRATIONS", [*released, f"{step}; nonsense"])
    with pytest.raises(database.DatabaseError):
        database.open_as_owner(tmp_path)
    monkeypatch.setattr(database, "MIGRATIONS", [*released, step])
    with closing(database.open_as_owner(tmp_path)) as connection:
        assert connection.execute("SELECT count(note) FROM tables").fetchone() == (0,)
        assert connection.execute("PRAGMA user_version").fetchone() == (len(released) + 1,)
        assert connection.execute("PRAGMA synchronous").fetchone() == (2,)


def test_an_idle_table_leaves_memory_and_comes_back_once(tmp_path):
    async def scenario():
        store = Store(database.open_as_owner(tmp_path))
        rooms = Rooms(store, Solver(), max_tables=9)
        record = Record(OctoRules(), (Player(),))
        room = await rooms.create(partial(new_table, record=record, token="token"))
        await rooms.handle(room, "token", {"type": "move", "move": "roll", "revision": 0})
        rooms.forget_idle(time.monotonic())
        assert await rooms.get(room.table.id) is room
        rooms.forget_idle(time.monotonic() + IDLE_SECONDS + 1)
        one, other = await asyncio.gather(*(rooms.get(room.table.id) for _ in range(2)))
        await store.close()
        assert (one is other, one is room, one.view) == (True, False, room.view)

    asyncio.run(scenario())


def test_a_backup_of_a_live_database_can_be_served(server, own_server, run, tmp_path):
    host = server.table()
    view = host.play("roll")
    copy = tmp_path / "server0" / "data" / database.FILE_NAME
    copy.parent.mkdir(parents=True)
    assert run("backup", copy, "--data", server.data).status == 0
    assert run("backup", copy, "--data", server.data).refused("already exists")
    assert run("backup", tmp_path / "no" / "folder", "--data", server.data).refused("cannot write")
    assert Device(own_server(), host.id).view == view


def test_a_backup_makes_the_folder_that_it_is_given(server, run, tmp_path):
    assert run("backup", f"{tmp_path}/new/", "--data", server.data).status == 0
    assert len(list(tmp_path.glob("new/*.sqlite3"))) == 1


def test_a_backup_put_over_a_killed_database_is_refused_untouched(own_server, run, tmp_path):
    server, copy = own_server(), tmp_path / "copy.sqlite3"
    run("backup", copy, "--data", server.data)
    server.table()
    server.kill()
    restored = Path(shutil.copy(copy, server.data / database.FILE_NAME))
    for command in (("serve", "--port", 0), ("tables",)):
        assert run(*command, "--data", server.data).refused("move the backup to an empty folder")
    assert restored.read_bytes() == copy.read_bytes()


def test_the_database_file_catches_up_with_its_log(own_server, run, tmp_path):
    server = own_server()
    table_id = server.table().id
    server.restart()

    def in_a_bare_copy():
        folder = Path(tempfile.mkdtemp(dir=tmp_path))
        shutil.copy(server.data / database.FILE_NAME, folder)
        return table_id in run("tables", "--data", folder, "--json").out

    eventually(in_a_bare_copy)


def test_tables_in_a_read_only_folder_can_be_listed_and_backed_up(run, home, tmp_path, monkeypatch):
    home.mkdir()
    database.open_as_owner(home).close()
    # Root may write anywhere, so the permission is mocked, and the lack of side files checked.
    monkeypatch.setattr(os, "access", lambda path, mode: (path, mode) != (home, os.W_OK))
    with closing(database.open_as_guest(home)):
        assert [path.name for path in home.iterdir()] == [database.FILE_NAME]
    assert run("tables", "--json").json == {"tables": []}
    assert run("backup", tmp_path / "copy.sqlite3").status == 0


def test_a_data_folder_that_cannot_be_made_points_to_the_flag(run, tmp_path):
    (tmp_path / "file").touch()
    assert run("serve", "--data", tmp_path / "file" / "data").refused("another folder with --data")


def test_a_database_held_by_another_program_refuses_all_waiting_moves_at_once(tmp_path):
    async def scenario():
        connection, attempts = database.open_as_owner(tmp_path), []
        connection.execute("PRAGMA busy_timeout = 1")
        connection.set_trace_callback(attempts.append)
        store = Store(connection)
        with closing(database.open_as_guest(tmp_path)) as other:
            other.execute("BEGIN IMMEDIATE")
            writes = (store.write(queries.drop_table(name)) for name in "abc")
            errors = await asyncio.gather(*writes, return_exceptions=True)
        await store.close()
        assert ["another program" in str(error) for error in errors] == [True] * 3
        assert attempts.count("BEGIN IMMEDIATE") == 1

    asyncio.run(scenario())


def test_a_host_code_works_once_and_replaces_the_lost_device(own_server, run):
    server = own_server()
    lost = server.table(players=[{"name": "\x1b[2JMia"}, {}])
    guest = lost.watcher.claim(1)
    code = lost.view["code"]
    listing = run("tables", "--data", server.data).words
    assert r"octo playing \x1b[2JMia, Player 2" in listing
    assert code in listing
    assert run("tables", "--data", server.data, "--recover", "AAA").refused("no table has the code")
    issued = run("tables", "--data", server.data, "--recover", code.lower(), "--json").json[
        "host_code"
    ]
    found = server.admitted(server.http.post("/api/recover", json={"code": issued}))
    assert server.http.post("/api/recover", json={"code": issued}).status_code == 404
    assert [device.move("roll").status_code for device in (lost, guest, found)] == [401, 403, 200]


def test_a_host_code_expires(server, run):
    issued = run(
        "tables", "--data", server.data, "--recover", server.table().view["code"], "--json"
    ).json
    with closing(sqlite3.connect(server.data / database.FILE_NAME)) as stored, stored:
        stored.execute("UPDATE host_codes SET expires_at = expires_at - 901")
    assert server.http.post("/api/recover", json={"code": issued["host_code"]}).status_code == 404


def test_a_tables_code_may_be_typed_in_two_halves(server, run):
    host = server.table()
    halves = host.view["code"][:3], host.view["code"][3:]
    assert (
        run("tables", "--data", server.data, "--recover", *halves, "--json").json["id"] == host.id
    )
    assert run("tables", "--data", server.data, *halves).refused("--recover CODE")
