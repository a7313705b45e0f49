"""A damaged database, and a full disk under a whole one."""

import json
import shutil
import sqlite3
from contextlib import closing
from types import SimpleNamespace

import pytest

from dicenight.server import damage, database
from tests.releases.surface import RELEASES

PAGE = 4096
FILE = database.FILE_NAME


@pytest.fixture
def path(home):
    """A stopped server's database, with the first release's seven tables."""
    home.mkdir()
    shutil.copyfile(RELEASES[0] / FILE, home / FILE)
    database.open_as_owner(home).close()
    return home / FILE


def zero(path, start, length=PAGE):
    with path.open("r+b") as file:
        file.seek(start)
        file.write(bytes(length))


def start_of(path, text):
    return path.read_bytes().rindex(text.encode())


def listed(run, folder):
    return run("tables", "--data", folder, "--json").json["tables"]


def restored(copy):
    folder = copy.with_name("restored")
    folder.mkdir()
    copy.rename(folder / FILE)
    return folder


def test_whichever_page_is_zeroed_serve_and_backup_name_the_damage(run, path, tmp_path):
    whole, copies = path.read_bytes(), tmp_path / "copies"
    assert run("backup", f"{copies}/").status == 0
    good = {copy: copy.read_bytes() for copy in copies.iterdir()}
    assert len(whole) >= 7 * PAGE
    for start in range(0, len(whole), PAGE):
        path.write_bytes(whole)
        zero(path, start)
        damaged = path.read_bytes()
        result = run("backup", copies / "next.sqlite3")
        assert result.refused(f"{path} is damaged")
        assert result.refused("Put your latest backup in an empty folder")
        with pytest.raises(database.DatabaseError, match="is damaged"):
            database.open_as_owner(path.parent)
        assert path.read_bytes() == damaged
    assert {copy: copy.read_bytes() for copy in copies.iterdir()} == good


@pytest.mark.parametrize("command", [("serve", "--no-browser", "--port", 0), ("tables",)])
def test_the_commands_say_so_and_give_the_way_back(run, path, command):
    zero(path, PAGE)
    assert run(*command).refused("dicenight backup --salvage")


@pytest.mark.parametrize(("size", "cause"), [(3 * PAGE, "is damaged"), (0, "no tables")])
def test_a_file_that_was_cut_short_is_not_backed_up(run, path, tmp_path, size, cause):
    path.write_bytes(path.read_bytes()[:size])
    assert run("backup", tmp_path / "copy").refused(cause)


@pytest.mark.parametrize("text", ['"secret"', "stop"])
def test_a_backup_finds_garbled_text_that_sqlites_own_check_passes(run, path, tmp_path, text):
    zero(path, start_of(path, text), 4)
    assert run("backup", tmp_path / "copy").refused("1 of its tables cannot be read")
    database.open_as_owner(path.parent).close()  # The other tables can still be served.


def test_a_large_database_gets_a_short_check_at_the_start(path, monkeypatch):
    monkeypatch.setattr(damage, "CHECKED_WHOLE_BYTES", PAGE)
    with closing(sqlite3.connect(path)) as connection:
        asked = []
        connection.set_trace_callback(asked.append)
        damage.check_quickly(connection)
    assert not any("_check" in sql for sql in asked)
    zero(path, PAGE)
    with pytest.raises(database.DatabaseError, match="is damaged"):
        database.open_as_owner(path.parent)


def test_damage_that_is_met_while_serving_is_named(own_server, path):
    server = own_server()
    server.kill()
    zero(path, start_of(path, '"secret"') // PAGE * PAGE)
    # As for a large database, whose middle is not read at the start.
    unchecked = "from dicenight.server import damage; damage.check_quickly = id"
    server.command = [server.command[0], "-c", f"{unchecked}; import dicenight.cli as c; c.main()"]
    server.data = path.parent
    server.start()
    facts = json.loads((RELEASES[0] / "tables.json").read_text("utf-8")).values()
    replies = [server.http.get(f"/api/tables/{table['view']['id']}") for table in facts]
    assert {reply.json()["code"] for reply in replies if reply.is_error} == {"database_damaged"}
    assert "--salvage" in server.log


def test_salvage_keeps_exactly_the_tables_that_are_whole(run, path, tmp_path):
    before, start = listed(run, path.parent), start_of(path, '"secret"') // PAGE * PAGE
    page = path.read_bytes()[start : start + PAGE]
    whole = [table for table in before if f'{{"id": "{table["id"]}"'.encode() not in page]
    assert 0 < len(whole) < len(before)
    zero(path, start)
    result = run("backup", "--salvage", tmp_path / "copy")
    assert f"Whole tables: {len(whole)}. Lost: {len(before) - len(whole)}" in result.words
    folder = restored(tmp_path / "copy")
    assert sorted(map(str, listed(run, folder))) == sorted(map(str, whole))
    assert run("backup", tmp_path / "checked", "--data", folder).status == 0


def test_salvage_of_a_broken_index_loses_nothing_and_of_everything_says_so(run, path, tmp_path):
    zero(path, 2 * PAGE)
    assert "Whole tables: 7. Lost: 0" in run("backup", "--salvage", tmp_path / "copy").words
    zero(path, PAGE)
    assert run("backup", "--salvage", tmp_path / "none").refused("no whole table")
    assert not (tmp_path / "none").exists()


def fill_the_disk(folder, monkeypatch):
    """A stand-in: there is no free space, and SQLite cannot make the index of its log."""

    class NoRoom(sqlite3.Connection):
        alone = False

        def execute(self, sql, *values):
            self.alone |= "locking_mode = EXCLUSIVE" in sql
            if not self.alone:
                error = sqlite3.OperationalError("disk I/O error")
                error.sqlite_errorcode = sqlite3.SQLITE_IOERR_SHMSIZE
                raise error
            return super().execute(sql, *values)

    def connect(name, real=sqlite3.connect, **options):
        return real(
            name, factory=NoRoom if name == str(folder / FILE) else sqlite3.Connection, **options
        )

    monkeypatch.setattr(sqlite3, "connect", connect)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=0))


@pytest.mark.parametrize("killed", [False, True])
def test_on_a_full_disk_serve_says_so_and_a_backup_elsewhere_works(
    own_server, run, tmp_path, monkeypatch, killed
):
    server = own_server()
    table_id = server.table().id
    server.kill()
    if not killed:
        database.open_as_owner(server.data).close()
    assert (server.data / f"{FILE}-wal").exists() == killed
    fill_the_disk(server.data, monkeypatch)
    assert run("serve", "--port", 0, "--data", server.data).refused("the disk is full")
    assert run("backup", tmp_path / "copy", "--data", server.data).status == 0
    assert [table["id"] for table in listed(run, restored(tmp_path / "copy"))] == [table_id]
