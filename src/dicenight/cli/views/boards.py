"""How everyone stands: One-O-Five's track, and Octo's score sheet."""

from rich.text import Text

from dicenight.cli.views import words
from dicenight.cli.views.cast import Cast
from dicenight.cli.views.story import ordinal
from dicenight.games import Octo, OneOFive, State

_COLUMN = 4


def standings(cast: Cast, state: State, *, every_round: bool = False) -> list[Text]:
    if isinstance(state, OneOFive):
        return [_racer(cast, state, seat) for seat in range(state.players)]
    room = max(1, (cast.terminal.width - cast.width - len(" > Round  Total  32nd")) // _COLUMN)
    firsts = range(0, state.rounds, room) if every_round else [max(0, state.round - room)]
    lines: list[Text] = []
    for first in firsts:
        if first <= state.round:
            lines += _score_sheet(cast, state, range(first, min(first + room, state.rounds)))
    return lines


def _seat(cast: Cast, state: State, seat: int) -> Text:
    marker = cast.terminal.glyph("▶", ">") if seat == state.to_move else " "
    return Text(f" {marker} ") + cast.padded(seat)


def _place(state: State, seat: int) -> Text:
    place = state.places[seat]
    return Text(f"  {ordinal(place)}" if place else "", "bold")


def _racer(cast: Cast, state: OneOFive, seat: int) -> Text:
    racer, colour = state.racers[seat], cast.colour(seat)
    line = _seat(cast, state, seat) + "  "
    for number in range(1, state.rules.up_to + 1):
        if number < racer.number or racer.place:
            line.append(f" {cast.terminal.glyph('✓', '*')} ", colour)
        elif number == racer.number:
            line.append(f"({number})", f"bold {colour}")
        else:
            line.append(f" {number} ", "dim")
    line.append("  ")
    line.append(f"[{racer.number}]" * racer.aside, f"bold {colour}")
    line.append("[ ]" * (racer.dice - racer.aside), "dim")
    if racer.keep_rolling and not racer.place:
        roomy = line.cell_len + len("  keeps rolling") <= cast.terminal.width
        line.append("  keeps rolling" if roomy else " +", "dim")
    return line + _place(state, seat)


def _score_sheet(cast: Cast, state: Octo, rounds: range) -> list[Text]:
    margin = max(cast.width, len("Round"))
    heading = "".join(f"{index + 1:>{_COLUMN}}" for index in rounds)
    lines = [Text(f"   {'Round':<{margin}}{heading}  Total", "dim")]
    unplayed = cast.terminal.glyph("·", ".")
    for seat, scores in enumerate(state.scores):
        line = _seat(cast, state, seat) + " " * (margin - cast.width)
        for index in rounds:
            played = index < len(scores)
            line.append(
                f"{scores[index] if played else unplayed:>{_COLUMN}}", "" if played else "dim"
            )
        line.append(f"{sum(scores):>7}", "bold")
        lines.append(line + _place(state, seat))
    return lines


def turn_so_far(state: Octo) -> Text:
    closed = " ".join(f"{face}s" for face in sorted(state.closed))
    line = Text.assemble(" This turn: ", (str(state.points), "bold"), f"    Closed: {closed}")
    if state.dice_to_roll:
        line.append(f"    Left: {words.dice(state.dice_to_roll)}")
    return line
