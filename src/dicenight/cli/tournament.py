"""`dicenight tournament`: bots against each other, yours too."""

from dataclasses import asdict

import click

from dicenight.analysis.tournament import run_tournament
from dicenight.cli.common import completing, json_option, print_json
from dicenight.cli.progress import progress_bar
from dicenight.cli.terminal import Terminal
from dicenight.cli.views import figures, percentages
from dicenight.games import OctoRules
from dicenight.record.model import BOTS


@click.command()
@click.argument("bots", nargs=-1, shell_complete=completing(BOTS))
@click.option(
    "--games", metavar="N", default=1000, show_default=True, help="For each pair: an even number."
)
@click.option("--rounds", metavar="N", default=2, show_default=True, help="In each game.")
@click.option("--seed", metavar="S", default=0, show_default=True, help="It fixes the dice.")
@json_option
def tournament(bots: tuple[str, ...], games: int, rounds: int, seed: int, as_json: bool) -> None:
    """Play Octo bots against each other, two at a time.

    A bot is beginner, careful, bold, master, or a Python function from a position to a move, as
    module:function or file.py:function. With fewer than two, the built-in bots join in.
    """
    names = bots if len(bots) > 1 else tuple(dict.fromkeys((*bots, *BOTS)))
    with progress_bar("Playing") as progress:
        standings = run_tournament(names, games, OctoRules(rounds=rounds), seed, progress)
    if as_json:
        print_json({"bots": list(map(asdict, standings))})
        return
    terminal = Terminal()
    rows = (
        (
            terminal.safe(entry.bot),
            percentages.share_of_games(entry.win, entry.games),
            percentages.interval(*entry.interval),
            f"{entry.cost_per_game * 100:.1f}",
            f"{entry.cost_per_choice * 100:.2f}",
        )
        for entry in sorted(standings, key=lambda entry: -entry.win)
    )
    terminal.say(f"Estimated from {standings[0].games:,} games each, with seed {seed}", "bold")
    heads = ("Bot", "Wins", "95% interval", "Cost a game", "Cost a choice")
    terminal.show("", figures.table(heads, rows))
    terminal.say(" Costs are points of win chance given up, against perfect play.", "dim")
