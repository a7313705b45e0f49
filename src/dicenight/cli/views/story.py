"""Events in words."""

from collections.abc import Iterator
from typing import assert_never

from rich.text import Text

from dicenight.cli.views import words
from dicenight.cli.views.cast import Cast
from dicenight.games import Octo, State
from dicenight.games import events as ev
from dicenight.games.moves import Change, Faces, SetKeepRolling, SetPlayOn, SetUpTo


def tell(cast: Cast, events: ev.Events) -> Iterator[Text]:
    """A line an event, but a roll shares its line with what it matched."""
    line: Text | None = None
    for event in events:
        if line and isinstance(event, ev.SetAside):
            line += f" and sets aside {words.some(event.count, event.face)}."
        elif line and isinstance(event, ev.Blank):
            line += f": {_miss(event)}"
        else:
            if line:
                yield _closed(line)
            line = _told(cast, event)
    if line:
        yield _closed(line)


def status(cast: Cast, state: State) -> Text:
    """Who won, or whose move it is."""
    if state.to_move is not None:
        return Text.assemble("The game is not over: ", cast.name(state.to_move), " is next.")
    return _won(cast, tuple(seat for seat, place in enumerate(state.places) if place == 1))


def progress(state: State) -> str:
    if state.over:
        return "finished"
    if not state.opening.settled:
        return "who starts?"
    if isinstance(state, Octo):
        return f"round {state.round} of {state.rounds}"
    return f"first to complete the {words.plural(state.rules.up_to)}"


def ordinal(place: int) -> str:
    suffix = "th" if 10 < place < 14 else {1: "st", 2: "nd", 3: "rd"}.get(place % 10, "th")
    return f"{place}{suffix}"


def spaced(faces: Faces) -> str:
    return " ".join(map(str, faces))


def _closed(line: Text) -> Text:
    return line if line.plain[-1] in ".!" else line + "."


def _miss(blank: ev.Blank) -> str:
    return f"no {blank.face}s{', so roll again' if blank.again else ''}"


def _told(cast: Cast, event: ev.Event) -> Text:
    match event:
        case ev.OpeningTied(seats):
            return cast.listed(seats) + " tie, and roll again"
        case ev.Started(seat, scorekeeper) if scorekeeper is not None:
            return cast.name(seat) + " starts, and " + cast.name(scorekeeper) + " keeps the score"
        case ev.Won(seats):
            return _won(cast, seats)
        case ev.Changed(change):
            return _changed(cast, change)
    return cast.name(event.seat) + f" {_deed(event)}"


def _deed(event: ev.SeatEvent) -> str:
    match event:
        case ev.OpeningRolled(_, faces):
            return f"rolls {spaced(faces)}" + (f", a total of {sum(faces)}" if faces[1:] else "")
        case ev.Started():
            return "starts"
        case ev.Rolled(_, faces):
            return f"rolls {spaced(faces)}"
        case ev.SetAside(_, face, count):
            return f"sets aside {words.some(count, face)}"
        case ev.Blank():
            return f"rolls {_miss(event)}"
        case ev.Completed(_, face, count):
            return f"completes the {words.plural(face)}: {words.sum_of(count, face)}!"
        case ev.ExtraRoll(_, face):
            return f"earns an extra roll, for {words.plural(face)}"
        case ev.Finished(_, place):
            return f"finishes {ordinal(place)}"
        case ev.Busted(_, lost):
            return f"is bust{f' and loses {lost}' if lost else ''}: this turn scores 0"
        case ev.Scored(_, points, total, forced):
            why = "has nothing left to roll for, and " if forced else ""
            return f"{why}scores {points}, for a total of {total}"
    assert_never(event)


def _won(cast: Cast, seats: tuple[int, ...]) -> Text:
    return cast.listed(seats) + (" wins!" if len(seats) == 1 else " are joint winners!")


def _changed(cast: Cast, change: Change) -> Text:
    match change:
        case SetKeepRolling(seat, on):
            return cast.name(seat) + f" {'now' if on else 'no longer'} rolls again after a miss"
        case SetUpTo(number):
            return Text(f"The race now ends with the {words.plural(number)}")
        case SetPlayOn():
            return Text("Everyone plays on for places")
