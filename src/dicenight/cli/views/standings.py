"""The two ends of a player's line in either game's standings."""

from rich.text import Text

from dicenight.cli.views import words
from dicenight.cli.views.roster import Roster
from dicenight.games import State


def seat_label(roster: Roster, state: State, seat: int) -> Text:
    """The name, with an arrow if it is the mover's."""
    marker = roster.terminal.glyph("▶", ">") if seat == state.to_move else " "
    return Text(f" {marker} ") + roster.padded(seat)


def place_label(state: State, seat: int) -> Text:
    place = state.places[seat]
    return Text(f"  {words.ordinal(place)}" if place else "", "bold")
