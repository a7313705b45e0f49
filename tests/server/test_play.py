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


def test_of_simultaneous_moves_exactly_one_succeeds(server):
    host = server.table("one-o-five")
    guest = host.watcher.claim(0)
    body = {"move": "roll", "revision": host.view["revision"]}
    with ThreadPoolExecutor(12) as pool:
        replies = pool.map(lambda _: guest.request("POST", "/moves", body), range(12))
    assert sorted(reply.status_code for reply in replies) == [200] + [409] * 11
    assert len(host.record["moves"]) == 1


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


def test_a_refusal_has_its_status_its_english_and_a_code_for_its_cause(server):
    host = server.table()
    replies = [
        host.move("stop"),
        host.move("roll", revision=7),
        host.watcher.move("roll"),
        host.request("POST", "/seats/9/claim"),
        host.request("POST", "/moves", {"move": "roll"}),
    ]
    assert [(reply.status_code, reply.json()["code"]) for reply in replies] == [
        (422, "roll_first"),
        (409, "stale_revision"),
        (401, "no_place"),
        (404, "no_such_seat"),
        (422, "invalid_field"),
    ]
    assert replies[0].json()["error"] == "a turn starts with a roll"


def test_a_script_may_throw_for_a_bot_before_it_is_told_to(server):
    players = [{"bot": "master"}, {}]
    record = {"format": 1, "game": "octo", "players": players, "first": 0, "dice": "real"}
    record["moves"] = ["roll 11234566", "keep 66"]
    host = server.admitted(server.http.post("/api/imports", json=record))
    assert host.request("POST", "/moves", {"move": "roll 111111", "revision": 2}).status_code == 200


def test_the_tutors_route_weighs_a_keep_and_what_follows_it(server):
    host = server.table(dice="real")
    host.play("roll 22335566")
    doubt = host.request("GET", "page/tutor?move=keep 55&next=stop").json()["doubt"]
    assert round(doubt["cost"]["arguments"]["points"]["value"]) == 39
    assert host.request("GET", "page/tutor?move=keep 66&next=roll").json()["doubt"] is None
    refused(host.request("GET", "page/tutor?move=keep 44&next=stop"), 422, "has no 4s")


def test_a_game_too_long_to_review_is_refused_before_any_work(own_server):
    server = own_server()
    record = {"format": 1, "game": "one-o-five", "players": [{}] * 32, "first": 0, "dice": "real"}
    record["moves"] = ["match 0"] * 15_626
    host = server.admitted(server.http.post("/api/imports", json=record))
    for route in ("/review", "page/review", "page/review.csv"):
        refused(host.request("GET", route), 422, "the limit is 15,625 moves")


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
