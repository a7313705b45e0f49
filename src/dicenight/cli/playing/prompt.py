"""A prompt at which `help`, `rules`, `undo` and `quit` always work."""

from collections.abc import Callable, Sequence

from rich.text import Text

from dicenight.cli.rules import show_rules
from dicenight.cli.terminal import Terminal


class Quit(Exception):  # noqa: N818 (a request, not an error)
    """The players want to leave."""


class Undo(Exception):  # noqa: N818
    """The players want to go back a move, or a question."""


def ask(
    terminal: Terminal, prompt: Text, *, game: str | None, help_text: Callable[[], Sequence[str]]
) -> str:
    """The next line that is none of the four words. Raises `Undo` and `Quit`."""
    while True:
        try:
            line = terminal.ask(prompt)
        except EOFError:
            raise Quit from None
        match line.lower():
            case "quit" | "q" | "exit":
                raise Quit
            case "undo" | "u":
                raise Undo
            case "rules":
                show_rules(terminal, game)
            case "help" | "?":
                terminal.say()
                for row in help_text():
                    terminal.say(row)
            case _:
                return line
        terminal.say()
