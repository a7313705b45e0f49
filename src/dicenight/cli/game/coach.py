"""Odds in the terminal game. NumPy is imported only once they are wanted."""

from rich.console import RenderableType
from rich.text import Text

from dicenight.cli.views.cast import Cast
from dicenight.games import Octo, OneOFive, State
from dicenight.games.moves import Move


class Coach:
    """Gives hints. As a tutor, it queries a choice that costs over `threshold` points."""

    def __init__(self, cast: Cast, threshold: float | None) -> None:
        self._cast, self._threshold = cast, threshold
        self._queried: tuple[State, Move] | None = None

    def hint(self, state: State) -> RenderableType:
        from dicenight import RaceOdds, hint, octo_odds
        from dicenight.cli.views import advice

        if isinstance(state, OneOFive):
            return advice.win_table(self._cast, RaceOdds(state).win)
        if len(state.legal()) > 1:
            return advice.hint_table(hint(state, wait=False), alone=state.players == 1)
        odds = octo_odds(state, wait=False)
        totals = {"Total": list(map(str, state.totals))}
        return advice.win_table(self._cast, odds.win, totals, exact=odds.exact)

    def query(self, state: State, move: Move) -> list[Text]:
        """Why to think again, or nothing if the move may go ahead. Saying it twice overrules."""
        legal = state.legal()
        if self._threshold is None or len(legal) < 2 or move not in legal:
            return []
        if self._queried == (state, move):
            return []
        from dicenight import hint

        advice = hint(state, wait=False)
        best, cost = advice.choices[0], advice.cost(move)
        price = f"{'' if advice.exact else 'an estimated '}{cost * 100:.1f} points of win chance"
        if state.players == 1:
            lost = best.points - next(c.points for c in advice.choices if c.move == move)
            cost, price = lost / 100, f"{lost:.1f} points on average"
        if cost * 100 <= max(self._threshold, 1e-7):
            return []
        self._queried = (state, move)
        return [
            Text(f" Tutor: '{move}' costs {price}. '{best.move}' is best.", "yellow"),
            Text(f" {advice.reason}", "yellow"),
            Text(" Choose again, or repeat your choice to play it anyway.", "dim"),
        ]

    def introduce(self, state: State) -> list[Text]:
        """A new race's odds, so that a family knows what its handicaps mean."""
        if not isinstance(state, OneOFive):
            return []
        from dicenight import RaceOdds
        from dicenight.cli.views import advice

        return advice.race_summary(self._cast, RaceOdds(state))

    def think_ahead(self, state: State) -> None:
        """Start solving in the background, so that a later hint can be exact."""
        if isinstance(state, Octo) and not state.aside:
            from dicenight import octo_odds

            octo_odds(state, wait=False)
