"""The least shell that can keep a group: its tables are `Shell`s, and its clock is a counter."""

from dataclasses import replace
from itertools import count

import pytest

from dicenight import DiceNightError
from dicenight.games.errors import cause_of
from dicenight.groups import album_file, stored, views
from dicenight.groups.facts import facts_of
from dicenight.groups.group import Group, entry_for_rematch, new_entry
from dicenight.groups.handler import handle, without_names
from dicenight.groups.merging import merge
from dicenight.table.shared import Identity, new_table
from tests.table.shell import HOST, Shell, token_of

_numbers = count(1)


def new_id():
    return f"x{next(_numbers)}"


class Shelf:
    """People go by the name that they were added with."""

    def __init__(self, *names):
        self.tables, self.played_at, self.ids, self.now = {}, {}, {}, 1000
        self._group = Group()
        for name in names:
            self.add(name)

    @property
    def group(self):
        """As it would be read back from a disk."""
        rows = [
            (t, stored.entry_text(entry), stored.facts_text(self._facts(t)))
            for t, entry in self._group.entries.items()
        ]
        return stored.restore(stored.details_text(self._group), rows)

    def _facts(self, table_id):
        return facts_of(self.tables[table_id].stored(), self.played_at[table_id])

    def change(self, kind, **fields):
        self._group, deleted, unnamed = handle(
            self.group, {"type": kind, **fields}, new_id(), self.now
        )
        for table_id, seats in unnamed.items():
            self.tables[table_id].commit(without_names(self.tables[table_id].table, seats))
        for table_id in deleted:
            del self.tables[table_id]

    def refusal(self, kind, **fields):
        with pytest.raises(DiceNightError) as refused:
            handle(self.group, {"type": kind, **fields}, new_id(), self.now)
        return cause_of(refused.value).code

    def add(self, name, **more):
        self.change("add_person", name=name, animal="cat", colour="pink", **more)
        self.ids[name] = self._group.people[-1].id

    def table(self, game, *players, people=(), **options):
        """Seat 0 starts, with real dice, unless told otherwise."""
        players = [{"name": player} if isinstance(player, str) else player for player in players]
        shell, table_id = Shell(game, players, **{"dice": "real"} | options), new_id()
        named = [self.ids.get(name) for name in people]
        return self._keep(shell, table_id, new_entry(table_id, table_id, [0], named))

    def octo(self, **scores):
        """Each player's turns, as one score or several."""
        turns = [[own] if isinstance(own, int) else own for own in scores.values()]
        moves = [f"score {n}" if n else "bust" for row in zip(*turns, strict=True) for n in row]
        return self.table("octo", *scores, rules={"rounds": len(turns[0])}, moves=moves)

    def rematch(self, old):
        shell, table_id = self._holding(old.table), new_id()
        shell.send(HOST, "rematch")
        return self._keep(
            shell, table_id, entry_for_rematch(self._group.entries[old.table.id], table_id)
        )

    def _keep(self, shell, table_id, entry):
        shell.commit(replace(shell.table, id=table_id))
        self.now += 60
        self.tables[table_id], self.played_at[table_id] = shell, self.now
        self._group = self._group.with_entries({table_id: entry})
        return shell

    @staticmethod
    def _holding(table):
        shell = Shell()
        shell._open(table)
        return shell

    def page(self, name):
        return views.person_page(self.group, self.ids.get(name) or self.group.called(name).id)

    def stickers(self, name):
        return {s["code"]: s["count"] for s in self.page(name)["stickers"] if s["count"]}

    def home(self):
        return views.album_view(self.group, "id")

    def after(self, shell):
        return views.after_game(self.group, shell.table.id)

    def sitters(self, shell):
        return [person and person.name for person in self.group.game(shell.table.id).people]

    def file(self):
        group = self.group
        return album_file.write(group, (self.tables[g.table].table for g in group.games)).encode()

    def open(self, data):
        """How many people and games were new, and how many games were replaced."""
        tables = []
        other = album_file.read(
            data,
            lambda record: new_table(Identity(new_id(), "", "0" * 64), record, token_of(HOST)),
            tables.append,
        )
        self._group, spare, *counts = merge(self.group, other)
        for table in tables:
            self.tables[table.id] = self._holding(table)
            self.played_at[table.id] = other.facts[table.id].at
        for table_id in spare:
            del self.tables[table_id]
        assert self.tables.keys() == self._group.entries.keys()
        return tuple(counts)
