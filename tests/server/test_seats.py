import pytest

from tests.serving import Device

CALLERS = ("nobody", "stranger", "other", "owner", "host")
OWNER_OR_HOST, HOST, ANYONE = (401, 401, 403, 200, 200), (401, 401, 403, 403, 200), (200,) * 5
MOVE = {"move": "match 1", "revision": 0}

# Seat 0 is the owner's and to move, and seat 1 the other's. Each status is for one of CALLERS.
RIGHTS = [
    ("new", "GET", "", None, ANYONE),
    ("new", "GET", "/record", None, ANYONE),
    ("new", "GET", "/odds", None, ANYONE),
    ("new", "GET", "/review", None, ANYONE),
    ("new", "GET", "page/review", None, ANYONE),
    ("new", "GET", "page/review.csv", None, ANYONE),
    ("new", "GET", "page/moments/0", None, ANYONE),
    ("new", "GET", "/hint", None, (422,) * 5),
    ("new", "GET", "page/qr", None, (409,) * 5),
    ("new", "POST", "/moves", MOVE, (401, 401, 403, 200, 403)),
    ("new", "POST", "/moves", MOVE | {"move": "set up_to 3"}, HOST),
    ("held", "POST", "/undo", {"revision": 1}, OWNER_OR_HOST),
    ("changed", "POST", "/undo", {"revision": 1}, HOST),
    ("held", "DELETE", "/hold", None, OWNER_OR_HOST),
    ("new", "POST", "/seats/2/claim", None, ANYONE),
    ("new", "POST", "/seats/0/claim", None, (409, 409, 409, 200, 409)),
    ("new", "DELETE", "/seats/0/claim", None, OWNER_OR_HOST),
    ("new", "PATCH", "/seats/0", {"name": "Jo"}, OWNER_OR_HOST),
    ("new", "PATCH", "/seats/0", {"bot": "bold"}, HOST),
    ("new", "PATCH", "", {"pace": 3}, HOST),
    ("new", "PATCH", "", {"locked": True}, HOST),
    ("new", "GET", "page/tutor?move=roll", None, ANYONE),
    ("new", "DELETE", "", None, (401, 401, 403, 403, 204)),
    ("gathering", "POST", "/seats", {"name": "Jo"}, (201,) * 5),
    ("gathering", "POST", "/seats", {"dice": 1}, (401, 401, 403, 403, 201)),
    ("gathering", "POST", "/seats", {"bot": "bold"}, (401, 401, 403, 403, 201)),
    ("gathering", "PATCH", "/seats/0", {"dice": 1}, HOST),
    ("gathering", "DELETE", "/seats/0", None, OWNER_OR_HOST),
    ("gathering", "POST", "/start", None, HOST),
    ("over", "POST", "/rematch", None, (401, 401, 403, 403, 201)),
]


@pytest.mark.parametrize(("stage", "method", "path", "body", "statuses"), RIGHTS)
def test_the_rights_of_each_kind_of_token(server, stage, method, path, body, statuses):
    elsewhere, found = server.table().token, []
    for caller in CALLERS:
        host = server.table(
            "one-o-five", 3, dice="real", rules={"up_to": 1}, gather=stage == "gathering"
        )
        owner, other = host.watcher.claim(0), host.watcher.claim(1)
        if stage == "held":
            owner.move("roll 11234", hold=True)
        elif stage == "changed":
            host.play("set up_to 2")
        elif stage == "over":
            owner.play("match 5")
        before = host.view
        tokens = dict(
            zip(CALLERS, (None, elsewhere, other.token, owner.token, host.token), strict=True)
        )
        reply = Device(server, host.id, tokens[caller]).request(method, path, body)
        found.append(reply.status_code)
        assert reply.is_success or host.view == before
    assert tuple(found) == statuses


def test_the_rights_cover_every_route_of_a_table(server):
    paths = server.http.get("/openapi.json").json()["paths"]
    routes = {(m.upper(), p) for p in paths for m in paths[p] if p.startswith("/api/tables/{id}")}
    tested = {
        (m, "/api/tables/{id}" + p.replace("0", "{moves}" if "moments" in p else "{seat}"))
        for _, m, p, _, _ in RIGHTS
    }
    assert routes <= tested


def test_a_table_from_the_api_starts_unlocked_and_the_host_can_lock_it(server):
    host = server.table(gather=True, pace=3)
    guest = host.watcher.claim(0)
    view = host.request("PATCH", body={"locked": True}).json()
    assert (view["locked"], view["pace"]) == (True, 3)
    for device in (guest, host.watcher):
        for path, body in (("/seats/1/claim", None), ("/seats", {})):
            reply = device.request("POST", path, body)
            assert (reply.status_code, reply.json()["code"]) == (403, "table_locked")
    assert host.request("PATCH", body={"pace": 1}).json()["locked"]
    host.request("PATCH", body={"locked": False})
    assert guest.claim(1).token == guest.token


def test_players_gather_name_themselves_and_then_start(server):
    host = server.table(players=[{"name": "Gran"}, {"name": "Sam"}], first=1, gather=True)
    found = server.http.post("/api/find", json={"code": f" {host.view['code'].lower()} "}).json()
    sam = server.admitted(Device(server, found["id"]).request("POST", "/seats", {"animal": "owl"}))
    assert host.view["players"][2]["name"] == "Owl"
    sam.request("PATCH", "/seats/2", {"name": "Sam"})
    assert host.move("roll").status_code == 409
    host.request("DELETE", "/seats/0")
    view = host.request("POST", "/start").json()
    assert [(p["label"], p["device"]) for p in view["players"]] == [
        ("Sam (1)", None),
        ("Sam (2)", 1),
    ]
    assert (view["to_move"], view["octo"]["rounds"], view["players"][1]["animal"]) == (0, 2, "owl")
    assert host.watcher.request("POST", "/seats", {}).status_code == 409


def test_a_rematch_carries_everyone_along_with_new_dice(server):
    host = server.table(rules={"rounds": 1})
    assert host.request("POST", "/rematch").status_code == 409
    old = host.finish()
    guest = host.watcher.claim(0)
    with guest.listen() as ear:
        ids = {host.request("POST", "/rematch").json()["id"] for _ in range(2)}
        assert ids == {ear.view(lambda view: view["rematch"])["rematch"]}
    view = Device(server, ids.pop(), guest.token).play("roll")
    assert (view["revision"], view["rematch"], view["proof"]["seeds"]) == (1, None, [])
    assert view["proof"]["hash"] != old["proof"]["hash"]


def test_tokens_are_in_no_view_log_or_file(server):
    host = server.table()
    guest = host.watcher.claim(0)
    guest.play("roll")
    stored = b"".join(path.read_bytes() for path in server.data.glob("tables*"))
    assert host.id.encode() in stored
    for token in (host.token, guest.token):
        assert token not in f"{host.view}{host.record}{server.log}{stored}"
