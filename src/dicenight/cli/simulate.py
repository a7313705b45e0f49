"""`dicenight simulate`: play a game out many times."""

from dataclasses import asdict

import click

from dicenight.analysis.simulate import simulate as simulate_games
from dicenight.cli.common import ascii_option, file_argument, json_option, print_json, read_record
from dicenight.cli.progress import progress_bar
from dicenight.cli.terminal import Terminal
from dicenight.cli.views import chances, percentages, story
from dicenight.cli.views.roster import Roster
from dicenight.games import game_of

FEW_GAMES = 100


@click.command()
@file_argument
@click.option("--games", metavar="N", type=int, help="Default: 10,000, or fewer of a slow game.")
@click.option(
    "--seed", metavar="S", default=0, show_default=True, help="Another seed gives other games."
)
@json_option
@ascii_option
def simulate(file: str, games: int | None, seed: int, as_json: bool, ascii_only: bool) -> None:
    """Play on from a saved game's end many times, and count the wins.

    FILE is a saved game, or - for standard input. In Octo, a seat with no bot plays as the master.
    """
    record, terminal = read_record(file), Terminal(ascii_only=ascii_only)
    if len(record.players) == 1 and not as_json:
        terminal.say("A lone player always wins, so there is nothing to estimate.")
        return
    with progress_bar("Simulating") as progress:
        result = simulate_games(record, games, seed=seed, progress=progress)
    if as_json:
        print_json(asdict(result))
        return
    roster, state = Roster(terminal, record), record.replay()
    if any(state.places):
        terminal.show(story.winners(roster, state) + " So there is nothing to estimate.")
        return
    more = {"95% interval": [percentages.interval(*ends) for ends in result.interval]}
    if game_of(state).has_choices:
        more["As"] = [player.bot or "master" for player in record.players]
    played = "1 game" if result.games == 1 else f"{result.games:,} games"
    terminal.say(f"Estimated from {played}, with seed {seed}", "bold")
    if result.games < FEW_GAMES:
        terminal.say("That is too few to tell much: ask for more --games, or use 'dicenight odds'.")
    written = [percentages.share_of_games(share, result.games) for share in result.win]
    terminal.show("", chances.share_table(roster, "Win", result.win, written, more))
