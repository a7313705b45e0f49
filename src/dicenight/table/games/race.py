"""One-O-Five at a table."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

from dicenight.games import OneOFive
from dicenight.games.moves import FACES, Change, Match, Roll, SetKeepRolling, SetPlayOn, SetUpTo
from dicenight.record import Step
from dicenight.table.games.base import GameFields, TableGame
from dicenight.table.shapes import RaceChoice
from dicenight.table.tabletop import Tabletop


class TableRace(TableGame[OneOFive]):
    def fields(self, state: OneOFive, labels: Sequence[str]) -> GameFields:
        return {
            "race": {
                "up_to": state.rules.up_to,
                "extra_roll": state.rules.extra_roll,
                "play_on": state.rules.play_on,
                "mid_turn": state.mid_turn,
                "changes": [str(change) for change in state.changes() if _alters(state, change)],
            },
            "octo": None,
        }

    def dice_in_view(self, state: OneOFive, last: Step | None) -> Tabletop | None:
        match last:
            case Step(OneOFive(to_move=int(seat), racers=racers), Roll() | Match() as move):
                wanted = racers[seat].number
                aside = (wanted,) * racers[seat].aside
                if isinstance(move, Roll):
                    return Tabletop("race", seat, aside, move.faces, wanted=wanted)
                return Tabletop("told", seat, aside, (wanted,) * move.count, wanted=wanted)
        return None

    def between_turns(self, state: OneOFive) -> OneOFive:
        return replace(state, mid_turn=None) if state.mid_turn else state

    def choices(self, state: OneOFive, waiting: Sequence[Change]) -> list[RaceChoice]:
        resting = self.between_turns(state)
        allowed, to_be = set(resting.changes()), resting
        for change in waiting:
            to_be = to_be.apply(change) if change in to_be.changes() else to_be
        return [
            {
                **choice,
                "chosen": not _alters(to_be, change),
                "allowed": change in allowed,
            }
            for change, choice in _form(state.players)
        ]


@lru_cache
def _form(players: int) -> tuple[tuple[Change, RaceChoice], ...]:
    return tuple((change, _choice(change)) for change in _all_changes(players))


def _all_changes(players: int) -> Iterator[Change]:
    yield from map(SetUpTo, FACES)
    yield from (SetKeepRolling(seat, on) for seat in range(players) for on in (True, False))
    yield SetPlayOn()


def _choice(change: Change) -> RaceChoice:
    choice: RaceChoice = {
        "option": "play_on",
        "seat": None,
        "value": True,
        "move": str(change),
        "chosen": False,
        "allowed": False,
    }
    match change:
        case SetKeepRolling(seat, on):
            return choice | {"option": "keep_rolling", "seat": seat, "value": on}
        case SetUpTo(number):
            return choice | {"option": "up_to", "value": number}
    return choice


def _alters(state: OneOFive, change: Change) -> bool:
    match change:
        case SetKeepRolling(seat, on):
            return on != state.racers[seat].keep_rolling
        case SetUpTo(number):
            return number != state.rules.up_to
        case SetPlayOn():
            return not state.rules.play_on
