"""`dicenight review`: luck, skill and gifts."""

from collections.abc import Iterable

import click
from rich.console import RenderableType
from rich.text import Text

from dicenight.analysis.reports import review_json
from dicenight.analysis.review import Review
from dicenight.analysis.review import review as review_game
from dicenight.cli.common import ascii_option, file_argument, json_option, print_json, read_record
from dicenight.cli.progress import progress_bar
from dicenight.cli.terminal import Terminal
from dicenight.cli.views import figures, story
from dicenight.cli.views.cast import Cast
from dicenight.games import Octo
from dicenight.record import Record


@click.command()
@file_argument
@json_option
@ascii_option
def review(file: str, as_json: bool, ascii_only: bool) -> None:
    """Split a game's result into luck and skill, and list the costliest choices.

    FILE is a saved game, or - for standard input.
    """
    record = read_record(file)
    with progress_bar("Reviewing") as progress:
        result = review_game(record, progress=progress)
    if as_json:
        print_json(review_json(result))
        return
    terminal = Terminal(ascii_only=ascii_only)
    cast = Cast(terminal, record)
    terminal.show(story.status(cast, record.replay()), "")
    if record.game == Octo.game and len(record.players) == 1:
        terminal.say("A lone player always wins, so there is no luck or skill to split.")
        return
    if not result.exact:
        terminal.say("This game is too large to solve, so these figures are estimates.")
    terminal.show(_course(cast, result), "", *_accounts(cast, result), "")
    details = _costliest if record.game == Octo.game else _turning_point
    terminal.show(*details(cast, record, result))


def _course(cast: Cast, result: Review) -> RenderableType:
    width = cast.terminal.width - cast.width - 6
    rows = (
        (cast.name(seat), figures.sparkline(cast.terminal, chances, width, cast.colour(seat)))
        for seat, chances in enumerate(zip(*result.history, strict=True))
    )
    return figures.table(("", "Win chance, move by move"), rows, left=(0, 1))


def _accounts(cast: Cast, result: Review) -> list[RenderableType]:
    parts = ["luck", "skill", "gifts"] + ["unjudged"] * any(a.unjudged for a in result.players)
    rows: Iterable[list[figures.Cell]] = (
        [
            cast.name(seat),
            figures.percent(account.start),
            *(figures.points(getattr(account, part)) for part in parts),
            figures.percent(account.result),
        ]
        for seat, account in enumerate(result.players)
    )
    accounts = figures.table(("", "Start", *map(str.capitalize, parts), "Result"), rows)
    key = [
        " In points of win chance. Luck is what the dice did, skill what your own",
        " choices cost, and gifts what the others' choices did for you.",
        *[" Unjudged is what 'score', 'bust' and 'set' did."] * ("unjudged" in parts),
    ]
    return [accounts, *(Text(line, "dim") for line in key)]


def _costliest(cast: Cast, record: Record, result: Review) -> list[RenderableType]:
    mistakes = result.costliest()
    if not mistakes:
        return [Text(" No choice cost anything." if result.decisions else " No choices were made.")]
    states = [step.before for step in record.steps()]
    rows: list[list[figures.Cell]] = []
    for decision in mistakes:
        state = states[decision.index]
        assert isinstance(state, Octo)
        dice = ["".join(map(str, faces)) for faces in (state.aside, state.rolled)]
        moves = str(decision.played), str(decision.best)
        cost = f"{decision.cost * 100:.1f}"
        rows.append([str(decision.index + 1), cast.name(decision.seat), *dice, *moves, cost])
    heads = ("Move", "", "Aside", "Rolled", "Played", "Best", "Cost")
    return [Text("The costliest choices", "bold"), figures.table(heads, rows, left=range(1, 6))]


def _turning_point(cast: Cast, record: Record, result: Review) -> list[RenderableType]:
    lines: list[RenderableType] = [Text(" One-O-Five has no choices, so it is all luck.")]
    if result.turning_point:
        index, swing = result.turning_point
        told = story.tell(cast, list(record.steps())[index].events)
        lines.append(Text(f" The biggest swing, {swing * 100:.0f} points, was move {index + 1}:"))
        lines += [Text("   ") + line for line in told]
    return lines
