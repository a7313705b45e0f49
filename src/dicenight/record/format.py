"""The saved format: a record as JSON, and back."""

import json
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import fields
from typing import Any

from dicenight.games import GAMES, OneOFive, Rules, game_named
from dicenight.games.errors import DiceNightError, SetupError, quote, require_type
from dicenight.record.model import Player, Proof, Record, RecordError, check_length
from dicenight.record.text import read_json

FORMAT = 1

_KEYS = ("format", "game", "rules", "players", "first", "dice", "seed", "proof", "moves")
_HANDICAPS = ("dice", "keep_rolling")


def dumps(record: Record) -> str:
    """The record as JSON text, one move to a line."""
    require_type("record", record, Record)
    return json.dumps(to_json(record), indent=2, ensure_ascii=False) + "\n"


def loads(data: bytes | str) -> Record:
    """Read a record and check every move. Raises `RecordError`, which names the place."""
    return from_json(read_json(data))


def to_json(record: Record) -> dict[str, Any]:
    document = {
        "format": FORMAT,
        "game": record.game,
        "rules": _unusual(record.rules),
        "players": [_unusual(player) for player in record.players],
        "first": record.first,
        "dice": record.dice,
        "seed": record.seed,
        "proof": record.proof and _unusual(record.proof),
        "moves": list(map(str, record.moves)),
    }
    return {key: value for key, value in document.items() if value is not None}


def from_json(document: object) -> Record:
    if not isinstance(document, dict):
        raise RecordError('a record is a JSON object, like {"format": 1, "game": "octo", ...}')
    _check_format(document.get("format"))
    with _at(""):
        given = _known(document, _KEYS)
        game = game_named(_required(given, "game", str, "text"))
        entries = _required(given, "players", list, 'a list like [{"name": "Red"}]')
    with _at("rules: "):
        rules = read_rules(game, given.get("rules", {}))
    players = []
    for seat, entry in enumerate(entries):
        with _at(f"players[{seat}]: "):
            players.append(read_player(game, entry))
    with _at("proof: "):
        proof = _read_proof(given["proof"]) if "proof" in given else None
    with _at(""):
        setup = Record(
            rules,
            tuple(players),
            first=given.get("first"),
            dice=_word(given.get("dice")),
            seed=given.get("seed"),
            proof=proof,
        )
    return setup.with_moves(_moves(given.get("moves", [])))


def read_rules(game: str, options: object) -> Rules:
    kind = GAMES[game]
    return kind(**_known(options, [field.name for field in fields(kind)]))


def read_player(game: str, entry: object) -> Player:
    keys = [f.name for f in fields(Player) if game == OneOFive.game or f.name not in _HANDICAPS]
    given = _known(entry, keys)
    return Player(**{key: v if key == "name" else _word(v) for key, v in given.items()})


def _read_proof(entry: object) -> Proof:
    given = _known(entry, [field.name for field in fields(Proof)])
    seeds = given.pop("seeds", [])
    seeds = tuple(map(_word, seeds)) if isinstance(seeds, list) else seeds
    return Proof(seeds=seeds, **{key: _word(value) for key, value in given.items()})


def _unusual(options: Rules | Player | Proof) -> dict[str, object]:
    values = ((field, getattr(options, field.name)) for field in fields(options))
    return {field.name: value for field, value in values if value != field.default}


def _check_format(version: object) -> None:
    if version is None:
        raise RecordError(f'this is no Dice Night record: it lacks "format": {FORMAT}')
    if type(version) is not int or version < 1:
        raise RecordError(f"format must be the number {FORMAT}, not {quote(version)}")
    if version > FORMAT:
        raise RecordError(
            f"this record is in format {version}, and this Dice Night reads up to {FORMAT}: "
            "upgrade Dice Night to open it"
        )


def _known(value: object, keys: Collection[str]) -> dict[str, Any]:
    """The object's fields, less those that are null, which stands for left out."""
    if not isinstance(value, dict):
        raise SetupError(f"expected an object in {{ }}, not {quote(value)}")
    for key in value:
        if key not in keys:
            raise SetupError(f"unknown key {quote(key)}: the keys here are {', '.join(keys)}")
    return {key: field for key, field in value.items() if field is not None}


def _required(given: dict[str, Any], key: str, kind: type, described: str) -> Any:
    if key not in given:
        raise RecordError(f'the key "{key}" is missing')
    if not isinstance(given[key], kind):
        raise RecordError(f"{key} must be {described}, not {quote(given[key])}")
    return given[key]


def _moves(entries: object) -> list[str]:
    if not isinstance(entries, list):
        raise RecordError(f'moves must be a list like ["roll 21614"], not {quote(entries)}')
    check_length(len(entries))
    for number, entry in enumerate(entries, 1):
        if not isinstance(entry, str):
            raise RecordError(f"move {number}: a move is text in quotes, not {quote(entry)}")
    return entries


def _word(value: Any) -> Any:
    return value.strip().lower() if isinstance(value, str) else value


@contextmanager
def _at(place: str) -> Iterator[None]:
    try:
        yield
    except DiceNightError as error:
        raise RecordError(f"{place}{error}") from error
