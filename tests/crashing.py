"""Kill a server in mid-play, and check what it kept. The benchmark does this many more times."""

import sqlite3
import threading
import time
from contextlib import closing, suppress

import httpx


def crash_once(server, rng):
    """Returns how many moves were acknowledged. Fails if any was lost or changed."""
    hosts = [server.table("one-o-five", 32) for _ in range(4)]
    seen = {host: [] for host in hosts}

    def play(host):
        with suppress(httpx.TransportError):
            for revision in range(1000):
                view = host.request("POST", "/moves", {"move": "roll", "revision": revision}).json()
                seen[host].append("roll " + "".join(map(str, view["events"][0]["faces"])))

    threads = [threading.Thread(target=play, args=(host,)) for host in hosts]
    for thread in threads:
        thread.start()
    time.sleep(rng.uniform(0.05, 0.4))
    server.process.kill()
    for thread in threads:
        thread.join()
    server.restart()
    for host, moves in seen.items():
        kept = host.record["moves"]
        assert kept[: len(moves)] == moves
        assert len(kept) - len(moves) in (0, 1)
        host.play("roll")
    with closing(sqlite3.connect(server.data / "tables.sqlite3")) as database:
        assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
    return sum(map(len, seen.values()))
