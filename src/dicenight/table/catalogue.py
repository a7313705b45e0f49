"""The games and their options, from which a page builds its set-up."""

from typing import Literal

from dicenight.games import GAMES
from dicenight.games.checks import MAX_PLAYERS
from dicenight.games.options import Option
from dicenight.record.model import MAX_NAME
from dicenight.wire import MessageView, TypedDict, message_view


class OptionInfo(TypedDict):
    name: str
    kind: Literal["flag", "number"]
    usual: bool | int | None
    least: int | None
    most: int | None
    label: MessageView


class GameInfo(TypedDict):
    name: str
    title: str
    options: list[OptionInfo]
    handicaps: list[OptionInfo]


class Catalogue(TypedDict):
    games: list[GameInfo]
    max_players: int
    max_name: int


def catalogue() -> Catalogue:
    games: list[GameInfo] = [
        {
            "name": game.name,
            "title": game.title,
            "options": list(map(_info, game.options)),
            "handicaps": list(map(_info, game.handicaps)),
        }
        for game in GAMES.values()
    ]
    return {"games": games, "max_players": MAX_PLAYERS, "max_name": MAX_NAME}


def _info(option: Option) -> OptionInfo:
    return {
        "name": option.name,
        "kind": "flag" if option.most is None else "number",
        "usual": option.usual,
        "least": option.least,
        "most": option.most,
        "label": message_view(option.label),
    }
