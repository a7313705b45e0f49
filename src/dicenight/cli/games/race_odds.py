"""One-O-Five's odds in the terminal: who is likely to win, and how long it will take."""

from dataclasses import dataclass
from typing import Any

from rich.console import RenderableType
from rich.text import Text

from dicenight.analysis.reports import race_json
from dicenight.cli.games.base import OddsFlags, TerminalGame
from dicenight.cli.views import chances, figures, words
from dicenight.cli.views.roster import Roster
from dicenight.games import OneOFive
from dicenight.games.errors import SetupError
from dicenight.odds.race import RaceOdds


@dataclass(frozen=True)
class RaceOddsView:
    game: TerminalGame[OneOFive]

    def hint(self, roster: Roster, state: OneOFive) -> RenderableType:
        odds = RaceOdds(state)
        if state.players == 1:
            return Text(f" On average {odds.rolls_left:.0f} rolls are left.")
        return chances.win_table(roster, odds.win, self.in_doubt(state), exact=odds.exact)

    def report(self, roster: Roster, state: OneOFive, flags: OddsFlags) -> list[RenderableType]:
        odds = _odds(state, flags)
        pace = words.time_at_pace(odds.minutes(flags.seconds_per_roll), flags.seconds_per_roll)
        alone = {"Turns to finish": [f"{turns:.1f}" for turns in odds.turns_left]}
        parts: list[RenderableType] = [
            chances.heading(roster, state, self.game.progress(state)),
            "",
            chances.win_table(roster, odds.win, self.in_doubt(state), alone, exact=odds.exact),
        ]
        if not state.over:
            parts += ["", f" On average {odds.rolls_left:.0f} rolls are left: {pace}.", ""]
            parts.append(figures.histogram(roster.terminal, odds.rounds_chances, "Rounds left"))
        return parts

    def json(self, state: OneOFive, flags: OddsFlags) -> dict[str, Any]:
        return race_json(_odds(state, flags), flags.seconds_per_roll)

    def in_doubt(self, state: OneOFive) -> list[bool]:
        # Anyone may miss for as long as another needs.
        return [state.players > 1 and not any(state.places)] * state.players


def _odds(state: OneOFive, flags: OddsFlags) -> RaceOdds:
    if flags.target is not None:
        raise SetupError("--target is for Octo, and this game is One-O-Five")
    return RaceOdds(state)
