"""A group: its people, its tables, and who sat where."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import NamedTuple

from dicenight.groups.facts import Facts, SeatFacts
from dicenight.groups.people import Person
from dicenight.messages import message
from dicenight.record import names
from dicenight.table.errors import NotFoundError

MAX_PEOPLE = 200
MAX_GAMES = 20_000

_folded = lru_cache(maxsize=1024)(names.folded)


class Entry(NamedTuple):
    """One of a group's tables.

    `key` names the game wherever a file has carried it, and `series` its run of rematches.
    `devices` are the group's own there. `given` has a person, or None for a guest, by seat id.
    """

    key: str
    series: str
    devices: tuple[int, ...]
    given: Mapping[int, str | None]


class Game(NamedTuple):
    """A table as the group sees it. `people` has each seat's person, if it has one."""

    table: str
    entry: Entry
    facts: Facts
    people: Sequence[Person | None]

    @property
    def hosted(self) -> bool:
        return self.facts.host in self.entry.devices

    def is_ours(self, seat: SeatFacts) -> bool:
        """At another family's table, only the seats that the group's devices play."""
        return self.hosted or any(device in self.entry.devices for device in seat.devices)

    def has(self, person: Person) -> bool:
        return any(sitter is person for sitter in self.people)

    @property
    def pinned(self) -> Entry:
        """The entry, no longer depending on anyone's name."""
        seated = zip(self.facts.seats, self.people, strict=True)
        named = {seat.id: person.id for seat, person in seated if person}
        return self.entry._replace(given={**self.entry.given, **named})


@dataclass(frozen=True)
class Group:
    """It never changes. `entries` and `facts` are by table id, and a damaged table has no facts.

    `copied_at` is when a copy was last saved, or put off.
    """

    people: tuple[Person, ...] = ()
    entries: Mapping[str, Entry] = field(default_factory=dict)
    facts: Mapping[str, Facts] = field(default_factory=dict)
    copied_at: float = 0

    @cached_property
    def games(self) -> list[Game]:
        """Oldest first."""
        games = (self.game(table) for table in self.entries if table in self.facts)
        return sorted(games, key=lambda game: game.facts.at)

    def game(self, table: str) -> Game:
        """A seat is its given person's. One that was given to nobody goes by its name."""
        if table not in self.entries or table not in self.facts:
            raise NotFoundError(message("not_in_album", "That game is not in this album."))
        entry, facts = self.entries[table], self.facts[table]
        people: list[Person | None] = [None] * len(facts.seats)
        game, seated = Game(table, entry, facts, people), set()
        for place, seat in sorted(enumerate(facts.seats), key=lambda s: s[1].id not in entry.given):
            if seat.id in entry.given:
                person = self._by_id.get(entry.given[seat.id] or "")
            else:
                person = self.called(seat.name) if game.is_ours(seat) else None
            if person and person.id not in seated and seat.played_by != "computer":
                people[place] = person
                seated.add(person.id)
        return game

    def person(self, person_id: str) -> Person:
        if person := self.known_as(person_id):
            return person
        raise NotFoundError(message("no_such_person", "That person is not in this album."))

    def known_as(self, person_id: str) -> Person | None:
        return self._by_id.get(person_id)

    def called(self, name: str) -> Person | None:
        return self._by_name.get(_folded(name))

    def games_of(self, person: Person) -> list[Game]:
        return [game for game in self.games if game.has(person)]

    def with_entries(
        self, entries: Mapping[str, Entry], facts: Mapping[str, Facts] | None = None
    ) -> "Group":
        return replace(
            self, entries={**self.entries, **entries}, facts={**self.facts, **(facts or {})}
        )

    def without(self, tables: Collection[str]) -> "Group":
        gone = set(tables)
        return replace(
            self,
            entries={table: e for table, e in self.entries.items() if table not in gone},
            facts={table: f for table, f in self.facts.items() if table not in gone},
        )

    @cached_property
    def _by_id(self) -> dict[str, Person]:
        return {person_id: person for person in self.people for person_id in person.ids}

    @cached_property
    def _by_name(self) -> dict[str, Person]:
        return {_folded(person.name): person for person in self.people}


def new_entry(
    table: str, series: str, devices: Iterable[int], people: Sequence[str | None] = ()
) -> Entry:
    """`people` are those whom set-up named for the seats of a new table, whose ids count from 0."""
    given = {seat: person for seat, person in enumerate(people) if person}
    return Entry(table, series, tuple(devices), given)


def entry_for_rematch(entry: Entry, table: str) -> Entry:
    return entry._replace(key=table)
