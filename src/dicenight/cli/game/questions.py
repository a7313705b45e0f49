"""The few questions before a game. Enter always takes the default."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

from rich.text import Text

from dicenight.cli.game.prompt import Undo, ask
from dicenight.cli.game.saves import Unfinished
from dicenight.cli.game.setup import Wishes, computer, seat_of, unnamed
from dicenight.cli.terminal import Terminal, sentence
from dicenight.cli.views import story
from dicenight.cli.views.cast import Cast
from dicenight.games import Octo, OneOFive, game_named
from dicenight.games.errors import DiceNightError, SetupError
from dicenight.record import Player
from dicenight.record.model import BOTS

HELP = (
    "Type an answer and press Enter, or just press Enter for the one in brackets.",
    "rules  explains the games    undo  goes back a question    quit  leaves",
    "'dicenight play --help' lists every option.",
)
HEAD_START_DICE = 3

_UNCHOSEN = "Computer"


@dataclass(frozen=True)
class Question:
    text: str
    default: str
    read: Callable[[str], Wishes | Path]
    choices: tuple[str, ...] = ()


def interview(terminal: Terminal, wishes: Wishes, unfinished: list[Unfinished]) -> Wishes | Path:
    """Ask for what the flags left out. A path is a saved game to carry on."""
    topics: list[Callable[[Wishes], Question | None]] = []
    if wishes.game is None:
        topics.append(lambda so_far: _game(terminal, so_far, unfinished))
    if not wishes.players:
        topics += [_players, _strength, _finish_line, _head_start, _who_throws]
    answered: list[tuple[int, Wishes]] = []
    index = 0
    while index < len(topics):
        if question := topics[index](wishes):
            try:
                answer = _put(terminal, question, wishes.game)
            except Undo:
                index, wishes = answered.pop() if answered else (index, wishes)
                continue
            if isinstance(answer, Path):
                return answer
            answered.append((index, wishes))
            wishes = answer
        index += 1
    return wishes


def _put(terminal: Terminal, question: Question, game: str | None) -> Wishes | Path:
    terminal.say()
    terminal.say(question.text, "bold")
    for choice in question.choices:
        terminal.say(f"  {choice}")
    prompt = Text.assemble((f"[{question.default}]", "dim"), " > ")
    while True:
        line = ask(terminal, prompt, game=game, help_text=lambda: HELP)
        try:
            return question.read(line or question.default)
        except DiceNightError as error:
            terminal.say(sentence(str(error)), "yellow")


def _game(terminal: Terminal, wishes: Wishes, unfinished: list[Unfinished]) -> Question:
    choices = [
        "1  One-O-Five  a race of luck, for small children",
        "2  Octo        push your luck, by Reiner Knizia",
    ]
    for _, record, _ in unfinished:
        state = record.replay()
        names = Cast(terminal, record).listed(range(state.players)).plain
        where = f", {story.progress(state)}" if isinstance(state, Octo) else ""
        choices.append(
            f"{len(choices) + 1}  Carry on    your unfinished {state.title}: {names}{where}"
        )

    def read(answer: str) -> Wishes | Path:
        paths = {str(number): game.path for number, game in enumerate(unfinished, 3)}
        if path := paths.get("3" if answer.lower() in ("y", "yes", "carry on") else answer):
            return path
        try:
            game = game_named({"1": OneOFive.game, "2": Octo.game}.get(answer, answer))
        except SetupError:
            raise SetupError(f"type a number from 1 to {len(choices)}") from None
        chosen = replace(wishes, game=game)
        chosen.check_rules()
        return chosen

    default = "3" if unfinished and unfinished[0].latest else "1"
    return Question("What shall we play?", default, read, tuple(choices))


def _players(wishes: Wishes) -> Question:
    def read(answer: str) -> Wishes:
        if answer.isdecimal() and len(answer) < 9:
            return _checked(replace(wishes, players=unnamed(int(answer))))
        if len(_names(answer)) == 1 and " " in answer and "," not in answer:
            raise SetupError("put a comma between the names, or after the name of a lone player")
        players = tuple(
            Player(_UNCHOSEN, bot="careful")
            if name.lower() in ("computer", "bot")
            else Player(name)
            for name in _names(answer)
        )
        return _checked(replace(wishes, players=players))

    hint = "Names with commas between, or how many. The name 'computer' plays itself."
    return Question("Who is playing?", "Red, Blue", read, (hint,))


def _strength(wishes: Wishes) -> Question | None:
    def read(answer: str) -> Wishes:
        level = {str(number): bot for number, bot in enumerate(BOTS, 1)}.get(answer, answer.lower())
        if level not in BOTS:
            raise SetupError(f"type a number from 1 to {len(BOTS)}")
        return replace(
            wishes, players=tuple(computer(level) if p.bot else p for p in wishes.players)
        )

    if wishes.game != Octo.game or not any(player.bot for player in wishes.players):
        return None
    choices = (
        "1  Beginner  a child can beat it",
        "2  Careful   banks its points early",
        "3  Bold      chases big scores",
        "4  Master    plays to win",
    )
    return Question("How should the computer play?", "2", read, choices)


def _finish_line(wishes: Wishes) -> Question | None:
    def read(answer: str) -> Wishes:
        if answer not in list("123456"):
            raise SetupError("type a number from 1 to 6")
        return replace(wishes, rules={**wishes.rules, "up_to": int(answer)})

    if wishes.game != OneOFive.game or "up_to" in wishes.rules:
        return None
    hint = "Each number takes two players about five minutes."
    return Question("Race up to which number?", "6", read, (hint,))


def _head_start(wishes: Wishes) -> Question | None:
    def read(answer: str) -> Wishes:
        if answer.lower() in ("nobody", "no", "n", "none"):
            return wishes
        if answer.lower() in ("y", "yes"):
            raise SetupError("type the name of whoever gets it")
        names = [player.name for player in wishes.players]
        seats = [seat_of(who, names) for who in _names(answer)]
        return replace(wishes, dice=[f"{seat + 1}={HEAD_START_DICE}" for seat in seats])

    if (
        wishes.game != OneOFive.game
        or len(wishes.players) < 2
        or wishes.dice
        or wishes.keep_rolling
    ):
        return None
    hint = "They get three dice instead of five, which is quicker. Type their names."
    return Question("Does anyone get a head start?", "nobody", read, (hint,))


def _who_throws(wishes: Wishes) -> Question | None:
    def read(answer: str) -> Wishes:
        if answer.lower() not in ("1", "2", "app", "real"):
            raise SetupError("type 1 or 2")
        return replace(wishes, real_dice=answer.lower() in ("2", "real"))

    if wishes.real_dice or wishes.seed is not None:
        return None
    choices = ("1  The app", "2  We do, with real dice, and type them in")
    return Question("Who throws the dice?", "1", read, choices)


def _names(answer: str) -> list[str]:
    return [name.strip() for name in re.split(r"[,;\uff0c\u3001]| and ", answer) if name.strip()]


def _checked(wishes: Wishes) -> Wishes:
    wishes.record()
    return wishes
