"""What to type: the shortcuts, and the words that offer them."""

import re
from collections.abc import Sequence
from string import ascii_lowercase

from rich.text import Text

from dicenight.cli.game.setup import seat_of
from dicenight.cli.views import words
from dicenight.games import Octo, OneOFive, State
from dicenight.games.errors import IllegalMoveError, InvalidMoveError, quote
from dicenight.games.moves import STOP, THROW, Match, Move, SetKeepRolling, parse_move

_EVERYWHERE = (
    "hint           everyone's chance to win, or your choices ranked",
    "undo           take back a choice or a typed roll, but not the app's roll",
    "rules          how the game is played",
    "quit           leave; every move is already saved",
)


def read_entry(line: str, state: State, names: Sequence[str]) -> Move:
    """The move that a line stands for: a shortcut, or the full notation."""
    entry = line.lower()
    if isinstance(state, Octo) and state.rolled and (move := _read_choice(entry, state)):
        return move
    if entry in ("", "r"):
        return THROW
    if entry == "s":
        return STOP
    if entry == "0" and isinstance(state, OneOFive):
        return Match(0)
    if entry[0].isdecimal():
        return parse_move(f"roll {entry}")
    if short := re.fullmatch(r"([ms]) *(\d+)", entry):
        return parse_move(f"{'match' if short[1] == 'm' else 'score'} {short[2]}")
    if named := re.fullmatch(r"set\s+keep[-_ ]rolling\b\s*(.*?)(?:\s+(on|off))?", entry):
        return SetKeepRolling(_seat(named[1], names), named[2] != "off")
    if entry.startswith(("roll", "keep", "stop", "match", "score", "bust", "set")):
        return parse_move(entry)
    raise InvalidMoveError(f"{quote(line)} is not a move: 'help' lists what you can type")


def _seat(who: str, names: Sequence[str]) -> int:
    """The notation counts seats from 0, which surprises people, so a slip is steered to a name."""
    if who in map(str, range(len(names))):
        return int(who)
    if who and not who.isdecimal():
        return seat_of(who, names)
    raise InvalidMoveError(f"name the player, as in 'set keep_rolling {names[0]} on'")


def _read_choice(entry: str, state: Octo) -> Move | None:
    choices = dict(zip(ascii_lowercase, state.legal(), strict=False))
    if entry in choices or (not entry and len(choices) == 1):
        return choices[entry or "a"]
    if len(entry) <= 1 and not entry.isdecimal():
        letter, keep = choices.popitem()
        raise IllegalMoveError(f"first choose dice to keep: '{letter}', say, for '{keep}'")
    return parse_move(f"keep {entry}") if entry[0].isdecimal() else None


def offer(state: State, *, real_dice: bool, may_stop: bool = True) -> Text:
    """One line that says what to type now."""
    if isinstance(state, Octo) and state.rolled:
        keeps = zip(ascii_lowercase, state.legal(), strict=False)
        listed = (_key(letter, str(keep).removeprefix("keep ")) for letter, keep in keeps)
        return Text("Keep?  ") + Text("  ").join(listed)
    dice = words.dice(state.dice_to_roll)
    if isinstance(state, OneOFive) and state.opening.settled:
        dice += f" for {words.plural(state.racers[state.to_move or 0].number)}"
    offers = [
        Text(f"Throw {dice} and type the faces") if real_dice else _key("Enter", f"roll {dice}")
    ]
    if isinstance(state, Octo) and state.aside and may_stop:
        offers.append(_key("s", f"stop and score {state.points}"))
    if real_dice and state.short_entries():
        if isinstance(state, Octo):
            offers += [_key("s27", "scored 27"), _key("bust", "scored 0")]
        else:
            offers += [_key("m1", "one matched"), _key("0", "none")]
    return Text("    ").join(offers)


def help_text(state: State, *, real_dice: bool) -> list[str]:
    rows = ["Enter          roll the dice"]
    if real_dice:
        rows = ["21614          the faces that you threw, in any order"]
    if isinstance(state, Octo):
        rows += [
            "a, b, c ...    keep the die above that letter, and its like to the left",
            "55             keep two 5s, the same as 'keep 55'",
            "s              stop, and score the dice set aside",
        ]
        if real_dice:
            rows.append("s27, bust      a whole turn at once, the same as 'score 27'")
    else:
        if real_dice:
            rows.append("m2, 0          just how many matched, the same as 'match 2'")
        rows += [
            "set up_to 4    end the race with the fours",
            "set play_on    after the win, play on for places",
            "set keep_rolling NAME on    let a player roll again after a miss (or: off)",
        ]
    return [*rows, *_EVERYWHERE]


def _key(key: str, meaning: str) -> Text:
    return Text.assemble((key, "bold cyan"), f": {meaning}")
