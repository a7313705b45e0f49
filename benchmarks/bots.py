"""How each Octo bot plays: its turns when alone, and its games against the master."""

from statistics import mean

from benchmarks.measure import report
from dicenight import Dice, Octo, OctoRules, Player, Record, simulate
from dicenight.bots import choose
from dicenight.record.model import BOTS

GAMES = 20_000


def one_turn(bot: str, dice: Dice) -> int:
    state = Octo.start(1)
    while not state.over:
        state = state.apply(dice.resolve(state, choose(bot, state)))
    return state.totals[0]


def main() -> None:
    for bot in BOTS:
        dice = Dice(1)
        scores = [one_turn(bot, dice) for _ in range(GAMES)]
        won = simulate(Record(OctoRules(), (Player(bot=bot), Player())), GAMES).win[0]
        busts = scores.count(0) / GAMES
        report(f"{bot}: mean {mean(scores):.1f}, busts {busts:.0%}", f"beats master {won:.0%}")
