"""What a shared table does by itself: the computers' moves, and changes that have waited.

A shell repeats these until `due` is None: ask the bot for its move, wait, then `carry_out`.
"""

from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from dicenight.games.errors import IllegalMoveError
from dicenight.games.moves import THROW, Move
from dicenight.record.model import MAX_MOVES
from dicenight.table.bots_turn import bot_to_move, needs_a_person, pause_before_move
from dicenight.table.games import table_game
from dicenight.table.shared import SharedTable


class Due(NamedTuple):
    """The move of a computer of level `bot`, or a waiting change if that is None."""

    bot: str | None


def due(table: SharedTable) -> Due | None:
    if not table.started or table.hold or table.history.length >= MAX_MOVES:
        return None
    if table.waiting and not turn_under_way(table):
        return Due(None)
    bot = bot_to_move(table.history)
    return Due(bot) if bot and not throw_for_bot(table) else None


def pause_before(table: SharedTable, choice: Move | None) -> float:
    """The seconds to wait before carrying out the computer's choice."""
    if choice is None or needs_a_person(table.history, choice):
        return 0
    return pause_before_move(table.history, table.pace)


def carry_out(table: SharedTable, choice: Move | None) -> SharedTable:
    """The table after the computer's choice or, without one, after the first waiting change."""
    if choice is None:
        change, table = table.waiting[0], replace(table, waiting=table.waiting[1:])
        # The turn that it waited for may have ruled it out, by winning the race, say.
        with suppress(IllegalMoveError):
            table = table.after(table.plan(change))
        return table
    if needs_a_person(table.history, choice):
        return with_choice_to_roll(table, choice)
    return table.after(table.plan(choice))


def with_choice_to_roll(table: SharedTable, choice: Move) -> SharedTable:
    """If the computer's choice is one that a person carries out, the table now waits for that."""
    waits = needs_a_person(table.history, choice)
    return replace(table, bot_chose_to_roll=True) if waits else table


def throw_for_bot(table: SharedTable) -> bool:
    """A computer waits for the host to throw real dice for it."""
    if not (table.started and table.history.real_dice and bot_to_move(table.history)):
        return False
    return not table.hold and (table.bot_chose_to_roll or table.state.legal() == (THROW,))


def turn_under_way(table: SharedTable) -> bool:
    return bool(table.hold) or table_game(table.state).between_turns(table.state) is not table.state
