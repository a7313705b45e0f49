import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from pydantic import TypeAdapter

from dicenight import loads
from dicenight.record.summary import summary
from dicenight.table.shapes import View
from tests.serving import eventually

VIEW = TypeAdapter(View)
BOT_SECOND = [{"name": "Ann"}, {"bot": "careful"}]


def refused(reply, status, cause):
    assert (reply.status_code, cause in reply.json()["error"]) == (status, True), reply.text


@pytest.mark.parametrize("game", ["octo", "one-o-five"])
def test_every_view_fits_its_schema_and_agrees_with_replay(server, game):
    host = server.table(game, 3, first=None, rules={"up_to": 1} if game != "octo" else {})
    view = host.view
    while not view["over"]:
        revision, view = view["revision"], host.play(view["legal"][-1]["move"])
        assert view["revision"] == revision + 1
        assert VIEW.dump_python(VIEW.validate_python(view), mode="json") == view
    record = loads(json.dumps(host.record))
    expected = summary(record.names, record.replay())
    for player, seen in zip(expected.pop("players"), view["players"], strict=True):
        assert player.items() <= seen.items()
    assert expected.items() <= view.items()


def test_the_view_says_what_happened_what_each_keep_banks_and_what_may_follow(server):
    view = server.table(dice="real").play("roll 12234555", "keep 555", "roll 66666")
    assert view["events"] == [{"type": "rolled", "seat": 0, "faces": [6] * 5}]
    assert [(o["move"], o["banks"], o["next"]) for o in view["legal"][-2:]] == [
        ("keep 6666", 39, ["roll", "stop"]),
        ("keep 66666", 45, []),
    ]


def test_of_simultaneous_moves_exactly_one_succeeds(server):
    host = server.table("one-o-five")
    guest = host.watcher.claim(0)
    body = {"move": "roll", "revision": host.view["revision"]}
    with ThreadPoolExecutor(12) as pool:
        replies = pool.map(lambda _: guest.request("POST", "/moves", body), range(12))
    assert sorted(reply.status_code for reply in replies) == [200] + [409] * 11
    assert len(host.record["moves"]) == 1


def test_a_double_click_does_not_roll_for_the_next_player(server):
    host = server.table("one-o-five")
    host.play("roll")
    refused(host.move("roll", revision=0), 409, "revision 1")


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        ("roll 66666666", "the app throws"),
        ("score 48", "real dice"),
        ("stop", "starts with a roll"),
        ("x", "not a move"),
    ],
)
def test_an_illegal_move_is_422_and_changes_nothing(server, move, cause):
    host = server.table()
    refused(host.move(move), 422, cause)
    assert host.view["revision"] == 0


def test_a_keep_and_what_follows_are_one_atomic_request(server):
    host = server.table(dice="real")
    host.play("roll 55555555")
    refused(host.move("keep 55", next="roll 12"), 422, "takes 6 dice")
    refused(host.move("keep 55555555", next="roll 12345612"), 422, "ends the turn by itself")
    refused(host.move("keep 55", next="score 3"), 422, "only a keep")
    assert host.record["moves"] == ["roll 55555555"]
    view = host.move("keep 55", next="stop").json()
    assert [event["type"] for event in view["events"]] == ["set_aside", "scored"]
    refused(host.move("bust", next="stop"), 422, "only a keep")


def test_undo_raises_the_revision_and_never_crosses_the_apps_roll(server):
    host = server.table()
    rolled = host.play("roll")
    host.play(rolled["legal"][0]["move"])
    view = host.undo().json()
    assert (view["revision"], view["legal"], view["undo"]) == (3, rolled["legal"], None)
    refused(host.undo(), 422, "cannot be taken back")
    refused(host.request("POST", "/undo", {"revision": 1}), 409, "moved on")


def test_a_typed_roll_can_be_corrected_after_the_finish_and_a_tie_is_joint(server):
    host = server.table(dice="real", rules={"rounds": 1})
    assert host.play("score 20", "score 21")["places"] == [2, 1]
    assert host.undo().json()["undone"] == "score 21"
    view = host.play("score 20")
    assert (view["places"], view["events"][-1]) == ([1, 1], {"type": "won", "seats": [0, 1]})


def test_the_last_choice_stands_once_the_seed_is_revealed(server):
    host = server.table(players=1)
    assert host.finish()["undo"] is None
    refused(host.undo(), 422, "dice are revealed")


def test_a_hold_stops_people_and_bots_and_is_not_recorded(server):
    host = server.table("one-o-five", [{"dice": 8}, {"bot": "careful"}], pace=0)
    child = host.watcher.claim(0)
    assert child.move("roll", hold=True).json()["held"] == 0
    refused(host.move("set up_to 3"), 409, "wait for Player 1")
    assert len(host.record["moves"]) == 1
    assert child.request("DELETE", "/hold").json()["held"] is None
    eventually(lambda: len(host.record["moves"]) > 1)
    assert all(move.startswith("roll ") for move in host.record["moves"])


def test_bots_play_on_the_server_at_a_pace_that_the_host_sets(server):
    host = server.table(players=[{"name": "Ann"}, {"bot": "master"}], pace=10, rules={"rounds": 1})
    host.play(host.play("roll")["legal"][0]["move"], "stop")
    refused(host.move("roll"), 403, "Player 2's turn")
    assert len(host.record["moves"]) == 3
    host.request("PATCH", body={"pace": 0})
    view = eventually(lambda: (view := host.view)["over"] and view, seconds=9)
    assert view["tabletop"]["seat"] == 1
    assert view["tabletop"]["aside"]


def test_with_real_dice_the_host_throws_for_the_bot_and_the_bot_chooses(server):
    host = server.table(players=BOT_SECOND, dice="real", first=1, pace=0)
    eventually(lambda: host.view["throw_for_bot"])
    host.play("roll 11236666")
    eventually(lambda: host.view["throw_for_bot"])
    refused(host.move("stop"), 403, "its own choices")
    assert host.record["moves"] == ["roll 11236666", "keep 6666"]
    assert host.undo().json()["undone"] == "roll 11236666"


def test_odds_hints_and_review(server):
    host = server.table(dice="real")
    refused(host.request("GET", "/hint"), 422, "nothing to choose")
    assert host.request("GET", "/odds").json()["win"] == pytest.approx([0.4309275, 0.5690725])
    host.play("roll 12234555")
    hint = host.watcher.request("GET", "/hint").json()
    assert (hint["revision"], hint["choices"][0]["move"], hint["exact"]) == (1, "keep 555", True)
    host.play("keep 22")
    assert host.request("GET", "/review").json()["players"][0]["skill"] < -0.1


def test_a_table_without_hints_keeps_its_odds_until_the_end(server):
    host = server.table(hints=False)
    host.play("roll")
    for route in ("/odds", "/hint", "/review"):
        refused(host.request("GET", route), 403, "without hints")
    host.finish()
    assert host.request("GET", "/review").status_code == 200


def test_solving_stalls_no_table_and_no_hint(own_server):
    server = own_server()
    slow, other = server.table(players=3), server.table()
    with ThreadPoolExecutor() as pool:
        review = pool.submit(slow.request, "GET", "/review")
        other.finish()
        assert slow.request("GET", "/odds").json()["exact"] is False
        assert not review.done()
        server.process.terminate()
        server.process.wait(10)


def test_a_record_moves_from_the_terminal_to_a_table_and_back(server, saved, run):
    file = saved(
        "roll 12234555", "keep 555", seed=7, players=[{"name": "Zoë", "animal": "owl"}, {}]
    )
    host = server.admitted(
        server.http.post("/api/imports", content=file.read_text().encode("utf-16"))
    )
    assert host.play("stop")["players"][0]["total"] == 15
    assert "seed" not in host.record
    file.write_text(json.dumps(host.record))
    run("play", "--resume", file, typed=[""])
    record = json.loads(file.read_text("utf-8"))
    assert (len(record["moves"]), "proof" in record, record["players"][0]["animal"]) == (
        4,
        False,
        "owl",
    )
    refused(server.http.post("/api/imports", content=saved("stop").read_bytes()), 422, "move 1")
