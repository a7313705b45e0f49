"""A computer's turn: who plays it, how long it pauses, and when a person throws for it."""

from dicenight.games import events as ev
from dicenight.games.moves import THROW, Keep, Move, Stop
from dicenight.messages import Message, message
from dicenight.table.history import History

_ENDINGS = (ev.Busted, ev.Scored, ev.Completed)


def bot_to_move(history: History) -> str | None:
    """The level of the computer whose turn it is."""
    seat = history.state.to_move
    return None if seat is None else history.setup.players[seat].bot


def needs_a_person(history: History, choice: Move) -> bool:
    """With real dice, the computer's choice to roll is carried out by hand."""
    return choice == THROW and history.real_dice


def objection_to_entry(move: Move, *, chose_to_roll: bool) -> Message | None:
    """Why a person may not enter this for the computer."""
    if chose_to_roll and not isinstance(move, Keep | Stop):
        return None
    return message("computer_chooses", "The computer makes its own choices.")


def pause_before_move(history: History, pace: float) -> float:
    """In seconds. The end of a turn takes longer to take in than a move within one."""
    events = history.last_step.events if history.last_step else ()
    return pace * (2 if any(isinstance(event, _ENDINGS) for event in events) else 1)
