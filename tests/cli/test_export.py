import csv
import json
import shutil
import sqlite3
from contextlib import closing
from datetime import datetime

from dicenight.server import database
from tests.releases.surface import RELEASES
from tests.server.albums import Family

NAMES = ['=1+1,"x"', "爸爸;\nمريم", "@Zoë"]


def rows_in(folder):
    with (folder / "games.csv").open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def test_each_game_is_a_record_and_each_player_a_row_whose_name_stays_text(
    own_server, run, tmp_path
):
    family, out = Family(own_server()), tmp_path / "new" / "folder"
    family.table(*NAMES, people=[None, family.add("+Papa")]).play("score 5", "score 7", "bust")
    family.server.table("one-o-five", [{"bot": "bold"}, {}], dice="real", first=1).play("match 2")
    for _ in range(2):
        assert run("export", out, "--data", family.server.data).words.endswith(": 2")
    assert (out / "games.csv").read_bytes().startswith(b"\xef\xbb\xbf")
    rows = sorted(rows_in(out), key=lambda row: row["game"])
    keys = ("seat", "name", "person", "played_by", "state", "place", "won", "score", "out_of")
    assert [[row[key] for key in keys] for row in rows] == [
        ["0", f"'{NAMES[0]}", "", "person", "finished", "2", "0", "5", ""],
        ["1", NAMES[1], "'+Papa", "person", "finished", "1", "1", "7", ""],
        ["2", f"'{NAMES[2]}", "", "person", "finished", "3", "0", "0", ""],
        ["0", "Player 1", "", "computer", "playing", "", "", "0", "30"],
        ["1", "Player 2", "", "person", "playing", "", "", "2", "30"],
    ]
    assert abs(datetime.now() - datetime.fromisoformat(rows[0]["played_at"])).total_seconds() < 600
    assert {path.name for path in out.iterdir()} == {"games.csv", *(row["file"] for row in rows)}
    replayed = run("replay", out / rows[0]["file"], "--json").json
    assert [player["name"] for player in replayed["players"]] == NAMES


def test_1_0_0s_database_is_exported_as_it_is_and_a_damaged_table_is_named(run, home, tmp_path):
    home.mkdir()
    path = shutil.copyfile(RELEASES[0] / database.FILE_NAME, home / database.FILE_NAME)
    facts = json.loads((RELEASES[0] / "tables.json").read_text("utf-8"))
    assert run("albums", "--json").json == {"albums": []}
    assert run("export", tmp_path / "all").status == 0
    written = [json.loads(file.read_bytes()) for file in (tmp_path / "all").glob("*.json")]
    assert all(table["record"] in written for table in facts.values())
    assert path.read_bytes() == (RELEASES[0] / database.FILE_NAME).read_bytes()
    view = facts["finished"]["view"]
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("UPDATE moves SET move = 'x' WHERE table_id = ?", (view["id"],))
    assert run("export", tmp_path / "rest").refused(f"were left out: {view['code']}")
    assert len({row["file"] for row in rows_in(tmp_path / "rest")}) == len(written) - 1


def test_no_database_and_a_folder_that_cannot_be_made_are_refused(run, server, tmp_path):
    assert run("export", tmp_path / "out").refused("there are no tables")
    assert not (tmp_path / "out").exists()
    (tmp_path / "file").touch()
    assert run("export", tmp_path / "file" / "out", "--data", server.data).refused("file")
