"""The least shell that can run a table: a dictionary for a disk, and no clock."""

from itertools import count

import pytest

from dicenight import DiceNightError, bots
from dicenight.games.errors import cause_of
from dicenight.record.format import from_json
from dicenight.table import automatic
from dicenight.table.handler import handle
from dicenight.table.shared import Identity, new_table, rematch_of
from dicenight.table.stored import restore, to_save
from dicenight.table.view import view_of
from dicenight.table.you import you_at

HOST = "host"


def token_of(who):
    return who and who.ljust(32, "-")


class Shell:
    """Devices go by name. Seat 0 starts unless told otherwise."""

    def __init__(self, game="octo", players=2, *, seed=0, rules=None, moves=(), **options):
        if isinstance(players, int):
            players = [{"name": f"P{seat}"} for seat in range(players)]
        record = {"format": 1, "game": game, "players": players, "rules": rules, "moves": [*moves]}
        record |= {"first": options.pop("first", 0), "dice": options.pop("dice", "app")}
        self._identities = (Identity(f"id{n}", f"C{n}", f"{seed}{n:040}") for n in count())
        self.connected = {HOST}
        self._open(new_table(next(self._identities), from_json(record), token_of(HOST), **options))

    def _open(self, table):
        self.table, self.details, self.moves = None, None, []
        self.commit(table)

    def commit(self, table):
        if save := to_save(self.table, table):
            assert save.drops or save.kept == len(self.moves)
            self.details = save.details or self.details
            self.moves[save.kept :] = map(str, save.moves)
        self.table = table

    def stored(self):
        return restore(self.details, self.moves)

    def restart(self):
        self.table = self.stored()

    def send(self, who, kind, **fields):
        """After a rematch, this is the shell of the new table."""
        table, then = handle(self.table, token_of(who), {"type": kind, **fields})
        self.commit(table)
        if then == "rematch":
            self._open(rematch_of(table, next(self._identities))[1])
        return self.view

    def refusal(self, who, kind, **fields):
        with pytest.raises(DiceNightError) as refused:
            handle(self.table, token_of(who), {"type": kind, **fields})
        return cause_of(refused.value).code

    def play(self, *moves, who=HOST, **more):
        for move in moves:
            self.send(who, "move", move=move, revision=self.table.revision, **more)
        return self.view

    def refused_move(self, move, who=HOST, **more):
        return self.refusal(who, "move", move=move, **{"revision": self.table.revision} | more)

    def undo(self, who=HOST):
        return self.send(who, "undo", revision=self.table.revision)

    def tick(self):
        """Do one thing that is due, and say whether there was one."""
        if due := automatic.due(self.table):
            choice = bots.choose(due.bot, self.table.state) if due.bot else None
            self.commit(automatic.carry_out(self.table, choice))
        return bool(due)

    def settle(self):
        while self.tick():
            pass
        return self.view

    def finish(self):
        while not self.settle()["over"]:
            self.play(self.view["legal"][-1]["move"])
        return self.view

    def device(self, who):
        return self.table.seating.device_of(token_of(who))

    @property
    def present(self):
        return [self.device(who) for who in sorted(self.connected)]

    @property
    def view(self):
        return view_of(self.table, self.present)

    def you(self, who):
        return you_at(self.table, self.device(who), self.present)
