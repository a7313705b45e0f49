"""The loop at the prompt: ask, play, save, and only then show."""

import time

from rich.text import Text

from dicenight.cli.game import keys
from dicenight.cli.game.coach import Coach
from dicenight.cli.game.prompt import Quit, Undo, ask
from dicenight.cli.game.saves import SaveFile
from dicenight.cli.game.screen import Screen
from dicenight.cli.terminal import Terminal, explain, sentence
from dicenight.cli.views import story
from dicenight.cli.views.cast import Cast
from dicenight.games.errors import (
    IllegalMoveError,
    InvalidMoveError,
    SetupError,
)
from dicenight.games.events import Events
from dicenight.games.moves import STOP, THROW, Move, SetPlayOn
from dicenight.library import Table


class Session:
    def __init__(
        self, terminal: Terminal, table: Table, file: SaveFile, pace: float, tutor: float | None
    ) -> None:
        self._terminal, self._table, self._file, self._pace = terminal, table, file, pace
        self._cast = Cast(terminal, table.record)
        self._coach = Coach(self._cast, tutor)
        self.screen = Screen(self._cast, table)

    def run(self) -> None:
        """Play until the game ends. Raises `Quit` if the players leave first."""
        if last := self._table.last_step:
            self.screen.add(story.tell(self._cast, last.events))
        else:
            self.screen.add(self._coach.introduce(self._table.state))
            if not self._table.state.opening.settled:
                self.screen.add([Text("Everyone rolls once, and the highest starts.")])
        while True:
            move = self._table.bot_move()
            if move is None or (move == THROW and self._table.real_dice):
                self.screen.draw()
                self._take_entry(for_bot=move is not None)
            else:
                self._play_for_bot(move)

    def _play_for_bot(self, move: Move) -> None:
        if self._terminal.live:
            self.screen.draw()
            time.sleep(self._pace)
        self._announce(self._table.play(move))

    def _take_entry(self, *, for_bot: bool) -> None:
        """Ask until something has changed."""
        offer, prompt = self._question(for_bot=for_bot)
        self._terminal.show(Text(" ") + offer)
        while True:
            try:
                if self._obey(prompt, for_bot=for_bot):
                    return
            except (InvalidMoveError, IllegalMoveError, SetupError) as error:
                self._terminal.say(f" {sentence(str(error))}", "yellow")

    def _obey(self, prompt: Text, *, for_bot: bool) -> bool:
        """Act on one line, and say whether it changed the game."""
        state = self._table.state
        try:
            line = self._ask(prompt)
        except Undo:
            self._undo()
            return True
        if line.lower() in ("hint", "odds"):
            self._terminal.show("", self._coach.hint(state), "")
            return False
        move = self._read(line, for_bot=for_bot)
        if not for_bot and (doubts := self._coach.query(state, move)):
            self._terminal.show(*doubts)
            return False
        self._announce(self._table.play(move))
        return True

    def _question(self, *, for_bot: bool) -> tuple[Text, Text]:
        state, real_dice = self._table.state, self._table.real_dice
        if state.to_move is not None:
            offer = keys.offer(state, real_dice=real_dice, may_stop=not for_bot)
            return offer, Text.assemble(
                " For " if for_bot else " ", self._cast.name(state.to_move), " > "
            )
        if SetPlayOn() in state.changes():
            return Text("Play on for places? Type y for yes."), Text(" [no] > ")
        if self._table.can_undo:
            return Text("Press Enter to finish, or type 'undo' to correct a slip."), Text(" > ")
        raise Quit

    def _ask(self, prompt: Text) -> str:
        state, real_dice = self._table.state, self._table.real_dice
        return ask(
            self._terminal,
            prompt,
            game=state.game,
            help_text=lambda: keys.help_text(state, real_dice=real_dice),
        )

    def _read(self, line: str, *, for_bot: bool) -> Move:
        state = self._table.state
        if state.over and line.lower() in ("", "n", "no"):
            raise Quit
        if state.over and line.lower() in ("y", "yes") and state.changes():
            return SetPlayOn()
        move = keys.read_entry(line, state, self._table.record.names)
        if for_bot and move == STOP:
            raise IllegalMoveError("the computer has chosen to roll: throw the dice for it")
        return move

    def _undo(self) -> None:
        move = self._table.undo()
        self._save()
        self.screen.add([Text(f"Took back '{move}'.")])

    def _announce(self, events: Events) -> None:
        self._save()
        self.screen.add(story.tell(self._cast, events))
        if self._terminal.live:
            self._coach.think_ahead(self._table.state)

    def _save(self) -> None:
        """A person can make room and try again, so the move waits unseen until it is saved."""
        while True:
            try:
                self._file.write(self._table.record)
                return
            except OSError as error:
                if not self._terminal.typed:
                    raise
                self._terminal.say(f" {sentence(explain(error))}", "yellow")
                try:
                    answer = self._terminal.ask(Text(" Press Enter to try again, or type quit > "))
                except EOFError:
                    raise error from None
                if answer.lower() in ("quit", "q"):
                    raise
