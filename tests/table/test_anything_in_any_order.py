"""Everything that can be done to a table, in a seeded random order, by five devices."""

import random
from collections import Counter
from contextlib import suppress
from dataclasses import replace

import pytest

from dicenight import Dice, DiceNightError, dumps, loads
from dicenight.record.proof import verify
from dicenight.table import automatic
from dicenight.table.handler import handle, with_new_host
from dicenight.table.view import view_of
from dicenight.table.you import you_at
from tests.table.shell import HOST, Shell, token_of

GUESTS = ["ann", "ben", "cy", "di"]
STEPS = 120
# How often each kind of thing is tried.
WEIGHTS = {
    **{"move": 22, "tick": 12, "let_go": 5, "undo": 4, "change": 4, "claim": 5, "edit": 5},
    **dict.fromkeys(["release", "leave", "remove", "join", "settings", "start", "rematch"], 2),
    **{"restart": 2, "presence": 2, "recover": 0.5},
}


class Evening:
    def __init__(self, seed):
        self.rng = rng = random.Random(seed)
        race = seed % 3 > 0
        handicaps = [{"dice": rng.randint(1, 2), "keep_rolling": rng.random() < 0.4} for _ in "abc"]
        players = [
            {"bot": rng.choice([None, None, "bold"])} | (handicaps[seat] if race else {})
            for seat in range(rng.randint(1, 3))
        ]
        self.shell = Shell(
            "one-o-five" if race else "octo",
            players,
            seed=seed,
            rules={"up_to": 2, "play_on": rng.random() < 0.3} if race else {"rounds": 1},
            dice=rng.choice(["app", "real"]),
            first=rng.choice([None, 0]),
            gather=rng.random() < 0.5,
            helps=[{"find": rng.random() < 0.5, "count": rng.random() < 0.5} for _ in players],
        )
        self.dice, self.devices, self.done = Dice(seed), [HOST, *GUESTS], Counter()

    def step(self):
        shell, rng = self.shell, self.rng
        (kind,) = rng.choices(list(WEIGHTS), list(WEIGHTS.values()))
        before, seats = shell.table, self.seats()
        who = rng.choice(self.devices)
        if kind == "tick":
            self.done[kind] += shell.tick()
        elif kind == "restart":
            shell.restart()
        elif kind == "presence":
            shell.connected ^= {who}
        elif kind == "recover":
            who = self.devices[0] = f"host{before.seating.last_device}"
            shell.commit(with_new_host(before, token_of(who)))
        else:
            who = self.likeliest(kind) if rng.random() < 0.75 else who
            with suppress(DiceNightError):
                shell.send(who, kind, **self.fields(kind))
                self.done[kind] += shell.table is not before
        if shell.table.id == before.id:
            assert shell.table.revision >= before.revision
        self.check_losers_are_told(seats, who)

    def likeliest(self, kind):
        if kind in ("claim", "join", "leave"):
            return self.rng.choice(GUESTS)
        acting = [who for who in self.devices if self.must_act(who)]
        return acting[0] if acting and kind in ("move", "let_go") else self.devices[0]

    def fields(self, kind):
        rng, table = self.rng, self.shell.table
        seat = rng.choice(table.seating.seats).id
        edits = [
            {"player": {"bot": rng.choice([None, "beginner", "bold"])}},
            {"player": {"name": rng.choice(["Jo", "jo", ""])}},
            {"helps": {rng.choice(["find", "count"]): rng.random() < 0.5}},
        ]
        changes = ["set up_to 1", "set up_to 3", "set play_on", "set keep_rolling 0 on"]
        return {
            "move": {"move": self.a_move(), "revision": table.revision, "hold": rng.random() < 0.1},
            "undo": {"revision": table.revision},
            "change": {"move": rng.choice([*changes, "set keep_rolling 0 off"])},
            "edit": {"seat": seat, **rng.choice(edits)},
            "join": {"player": {}},
            "settings": {"locked": rng.random() < 0.3},
            **{kind: {"seat": seat} for kind in ("claim", "release", "leave", "remove")},
        }.get(kind, {})

    def a_move(self):
        """One that the mover may make."""
        table = self.shell.table
        state, real = table.state, table.history.real_dice
        moves = state.legal()[:1] if automatic.throw_for_bot(table) else state.legal()
        if real and state.short_entries() and self.rng.random() < 0.5:
            moves = state.short_entries()
        move = self.rng.choice(moves or ["roll"])
        return str(self.dice.resolve(state, move) if real else move)

    def must_act(self, who):
        you = self.shell.you(who)
        return you["turn"] or you["holding"]

    def seats(self):
        seats = self.shell.table.seating.seats
        return {who: {seats[n].id for n in self.shell.you(who)["seats"]} for who in self.devices}

    def allows(self, who, kind, **fields):
        try:
            handle(self.shell.table, token_of(who), {"type": kind, **fields})
        except DiceNightError:
            return False
        return True

    def check_losers_are_told(self, before, actor):
        table = self.shell.table
        for who, seats in self.seats().items():
            you = self.shell.you(who)
            taken = before.get(who, set()) - seats
            if who != actor and (table.started or not you["host"]):
                told = {table.seating.seats[lost["seat"]].id for lost in you["lost"]}
                assert taken <= told or you["removed"] or (seats and not table.started)

    def check_the_game_can_go_on(self):
        """Someone is told to act, or the table acts itself. Only they can, and it works."""
        table, host = self.shell.table, self.devices[0]
        acting = [who for who in self.devices if self.must_act(who)]
        if not table.started:
            assert (acting, automatic.due(table), self.allows(host, "start")) == ([], None, True)
        elif table.hold:
            (holder,) = acting
            assert self.allows(holder, "let_go")
            assert self.allows(host, "let_go")
        elif table.state.over:
            assert (acting, self.allows(host, "rematch")) == ([], True)
        else:
            assert len(acting) == 1 or (not acting and automatic.due(table))
            move = {"move": self.a_move(), "revision": table.revision}
            assert [who for who in self.devices if self.allows(who, "move", **move)] == acting
            if acting and acting[0] not in {host, *self.shell.connected}:
                assert self.shell.you(host)["stand_in"] == "release"

    def check_every_offer_works(self):
        table, who = self.shell.table, self.rng.choice(self.devices)
        you = self.shell.you(who)
        assert you["may_undo"] == self.allows(who, "undo", revision=table.revision)
        assert not you["may_join"] or self.allows(who, "join", player={})
        for seat, rights in zip(table.seating.seats, you["may"], strict=True):
            for right in rights:
                fields = {"player": {"bot": "bold"}} if right == "hand_over" else {}
                assert self.allows(who, "edit" if fields else right, seat=seat.id, **fields)
        for choice in you["race_choices"]:
            if table.started:
                assert choice["allowed"] == self.allows(who, "change", move=choice["move"])

    def check_a_restart_changes_nothing(self):
        """But that it lets go of a hold, tells no news, and has a computer choose again."""
        stored = self.shell.stored()
        calm = replace(
            self.shell.table, hold=None, undone=None, events=stored.events, bot_chose_to_roll=False
        )
        assert view_of(stored) == view_of(calm)
        assert (stored.seating, stored.record) == (calm.seating, calm.record)
        for device in (None, *stored.seating.devices.values()):
            assert you_at(stored, device) == you_at(calm, device)

    def check_the_record(self):
        table = self.shell.table
        record = loads(dumps(table.record))
        assert record.replay() == table.state
        if table.sealed:
            assert verify(record).rolls == table.history.rolls


@pytest.mark.parametrize("seeds", [range(n, n + 12) for n in range(0, 48, 12)], ids=str)
def test_the_game_can_always_go_on_whoever_must_act_is_told_and_a_restart_changes_nothing(seeds):
    done = Counter()
    for seed in seeds:
        evening = Evening(seed)
        for _ in range(STEPS):
            evening.step()
            evening.check_the_game_can_go_on()
            evening.check_every_offer_works()
            evening.check_a_restart_changes_nothing()
            evening.check_the_record()
        done += evening.done
    assert WEIGHTS.keys() - done.keys() == {"restart", "presence", "recover"}
