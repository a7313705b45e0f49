"""`dicenight verify`: check a finished game's dice against its seed."""

from dataclasses import asdict

import click

from dicenight.cli.common import file_argument, json_option, print_json, read_record
from dicenight.cli.terminal import Terminal
from dicenight.record import proof

FAILED = 1


@click.command()
@file_argument
@click.option("--hash", "noted", metavar="HEX", help="The hash that you noted before the game.")
@json_option
def verify(file: str, noted: str | None, as_json: bool) -> None:
    """Check that a served game's dice were fixed before it began.

    FILE is a saved game, or - for standard input. A failed check ends with status 1.
    """
    try:
        checked = proof.verify(read_record(file))
        if noted is not None and "".join(noted.lower().split()) != checked.hash:
            raise proof.FailedCheckError("the record's hash is not the one that you noted")
    except proof.FailedCheckError as failure:
        if as_json:
            print_json({"verified": False, "error": str(failure)})
        Terminal(errors=True).say(f"dicenight: the check failed: {failure}", wrap=False)
        raise SystemExit(FAILED) from None
    if as_json:
        print_json({"verified": True, **asdict(checked)})
        return
    terminal = Terminal()
    terminal.say(
        f"All {checked.rolls} of the table's rolls follow from the seed with this hash:", "bold"
    )
    terminal.say(checked.hash, wrap=False)
    if checked.unchecked_rolls:
        terminal.say(
            f"The first {checked.unchecked_rolls} rolls were imported, and are not checked."
        )
    terminal.say()
    terminal.say(
        "If that is the hash that the table showed at the start, the dice were fixed before play "
        "and nothing changed them. It does not prove that the seed was picked at random, or that "
        "whoever runs the server did not look at it."
    )
