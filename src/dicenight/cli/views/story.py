"""Events in words."""

from collections.abc import Iterator
from typing import assert_never

from rich.text import Text

from dicenight.cli.terminal import Line
from dicenight.cli.views import words
from dicenight.cli.views.roster import Roster
from dicenight.games import State
from dicenight.games import events as ev
from dicenight.games.moves import Change, SetKeepRolling, SetPlayOn, SetUpTo
from dicenight.messages import Bunch


def tell(roster: Roster, events: ev.Events) -> list[Text]:
    """The events' lines, ready to show."""
    return [Text.assemble(*line) for line in lines(roster, events)]


def lines(roster: Roster, events: ev.Events) -> Iterator[Line]:
    """A line for each event, but a roll shares its line with what it matched."""
    line: Line = []
    for event in events:
        if line and isinstance(event, ev.SetAside):
            line.append((f" and sets aside {Bunch(event.count, event.face)}", ""))
        elif line and isinstance(event, ev.Blank):
            line.append((f": {_miss(event)}", ""))
        else:
            if line:
                yield _with_full_stop(line)
            line = _event_line(roster, event)
    if line:
        yield _with_full_stop(line)


def status(roster: Roster, state: State) -> Text:
    """Who won, or whose move it is."""
    if state.to_move is not None:
        return Text.assemble("The game is not over: ", roster.span(state.to_move), " is next.")
    return winners(roster, state)


def winners(roster: Roster, state: State) -> Text:
    """Who has won a game in which someone has."""
    seats = tuple(seat for seat, place in enumerate(state.places) if place == 1)
    return Text.assemble(*_win_line(roster, seats))


def _with_full_stop(line: Line) -> Line:
    return line if line[-1][0].endswith("!") else [*line, (".", "")]


def _miss(blank: ev.Blank) -> str:
    return f"no {blank.face}s{', so roll again' if blank.again else ''}"


def _event_line(roster: Roster, event: ev.Event) -> Line:
    match event:
        case ev.OpeningTied(seats):
            return [*roster.listed(seats), (" tie, and roll again", "")]
        case ev.Started(seat, scorekeeper) if scorekeeper is not None:
            keeps_score = roster.span(scorekeeper), (" keeps the score", "")
            return [roster.span(seat), (" starts, and ", ""), *keeps_score]
        case ev.Won(seats):
            return _win_line(roster, seats)
        case ev.Changed(change):
            return _change_line(roster, change)
    return [roster.span(event.seat), (f" {_action(event)}", "")]


def _action(event: ev.SeatEvent) -> str:
    """What follows the player's name."""
    match event:
        case ev.Rolled(_, faces):
            return f"rolls {words.spaced(faces)}"
        case ev.OpeningRolled(_, faces):
            total = f", a total of {sum(faces)}" if faces[1:] else ""
            return f"rolls {words.spaced(faces)}{total}"
        case ev.Started():
            return "starts"
        case ev.SetAside(_, face, count):
            return f"sets aside {Bunch(count, face)}"
        case ev.Blank():
            return f"rolls {_miss(event)}"
        case ev.Completed(_, face, count):
            return f"completes the {words.plural(face)}: {words.sum_of(count, face)}!"
        case ev.ExtraRoll(_, face):
            return f"earns an extra roll, for {words.plural(face)}"
        case ev.Finished(_, place):
            return f"finishes {words.ordinal(place)}"
        case ev.Busted(_, lost):
            return f"is bust{f' and loses {lost}' if lost else ''}: this turn scores 0"
        case ev.Scored(_, points, total, forced):
            why = "has nothing left to roll for, and " if forced else ""
            return f"{why}scores {points}, for a total of {total}"
    assert_never(event)


def _win_line(roster: Roster, seats: tuple[int, ...]) -> Line:
    return [*roster.listed(seats), (" wins!" if len(seats) == 1 else " are joint winners!", "")]


def _change_line(roster: Roster, change: Change) -> Line:
    match change:
        case SetKeepRolling(seat, on):
            rolls = f" {'now' if on else 'no longer'} rolls again after a miss"
            return [roster.span(seat), (rolls, "")]
        case SetUpTo(number):
            return [(f"The race now ends with the {words.plural(number)}", "")]
        case SetPlayOn():
            return [("Everyone plays on for places", "")]
