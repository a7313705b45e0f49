import json
from hashlib import sha256

import pytest


@pytest.fixture
def verify(run):
    return lambda record, *flags: run("verify", "-", *flags, typed=[json.dumps(record)])


def test_the_seed_is_secret_until_the_end_and_then_gives_every_roll(server, verify):
    host = server.table(first=None)
    promised = host.view["proof"]["hash"]
    host.play("roll")
    assert host.record["proof"] == {"hash": promised}
    assert verify(host.record).refused("not over")
    (seed,) = host.finish()["proof"]["seeds"]
    assert sha256(seed.encode()).hexdigest() == promised
    rolls = [move[5:] for move in host.record["moves"] if move.startswith("roll")]
    for number, faces in enumerate(rolls):
        digest = sha256(f"{seed}:{number}".encode()).digest()
        assert "".join(str(byte % 6 + 1) for byte in digest if byte < 252).startswith(faces)
    result = verify(host.record, "--hash", promised.upper())
    assert (result.status, "does not prove" in result.words) == (0, True)
    assert verify(host.record, "--hash", "0" * 64).status == 1


def test_playing_on_uses_a_second_seed_that_the_same_hash_promised(own_server, verify):
    server = own_server()
    host = server.table("one-o-five", rules={"up_to": 1})
    first = host.finish()["proof"]
    assert host.play("set play_on")["proof"] == host.undo().json()["proof"] == first
    host.play("set play_on")
    server.restart()
    assert host.view["proof"] == first
    seeds = host.finish()["proof"]["seeds"]
    assert [sha256(seeds[1].encode()).hexdigest()] == first["seeds"] == seeds[:1]
    assert verify(host.record, "--json").json["hash"] == first["hash"]
    assert verify(host.record | {"proof": first}).status == 1


def test_a_changed_roll_or_seed_fails(server, verify):
    host = server.table("one-o-five", rules={"up_to": 1})
    host.finish()
    record = host.record
    number, roll = next((n, m) for n, m in enumerate(record["moves"], 1) if m[-1] != "1")
    record["moves"][number - 1] = roll[:-1] + ("3" if roll[-1] == "2" else "2")
    result = verify(record)
    assert (result.status, f"move {number}: the seed gives '{roll}'" in result.err) == (1, True)
    record["proof"]["seeds"] = ["0" * 64]
    assert "not the one that the hash promised" in verify(record).err


def test_imported_rolls_are_not_vouched_for_but_a_finished_game_keeps_its_proof(
    server, saved, verify
):
    host = server.admitted(
        server.http.post("/api/imports", content=saved("roll 66666666").read_bytes())
    )
    host.finish()
    assert verify(host.record, "--json").json["unchecked_rolls"] == 1
    assert server.admitted(server.http.post("/api/imports", json=host.record)).record == host.record


def test_real_dice_have_nothing_to_check(server, verify):
    host = server.table(players=1, dice="real")
    assert host.play("bust")["proof"] is None
    assert verify(host.record).refused("no proof")
