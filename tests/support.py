"""Ways to reach positions, shared by the tests."""

import random
from functools import reduce

from hypothesis import strategies as st

from dicenight import Dice, OctoRules, OneOFiveRules, Player, Record


def after(state, *moves):
    return reduce(lambda position, move: position.apply(move), moves, state)


def playout(state, seed):
    """Each (position, move) of a random game, with a few short entries and changes."""
    rng, dice = random.Random(seed), Dice(seed)
    while not state.over:
        unusual = state.short_entries() + state.changes()
        move = rng.choice(unusual if unusual and rng.random() < 0.05 else state.legal())
        move = dice.resolve(state, move)
        yield state, move
        state = state.apply(move)


@st.composite
def setups(draw, game):
    if game == "octo":
        rounds = st.none() | st.integers(1, 3)
        rules = draw(st.builds(OctoRules, rounds=rounds, rotate_start=st.booleans()))
        player = st.builds(Player, st.text(max_size=5))
    else:
        flag = st.booleans()
        rules = draw(
            st.builds(OneOFiveRules, extra_roll=flag, play_on=flag, up_to=st.integers(1, 3))
        )
        player = st.builds(Player, st.text(max_size=5), dice=st.integers(1, 8), keep_rolling=flag)
    players = draw(st.lists(player, min_size=1, max_size=4))
    return Record(rules, tuple(players), first=draw(st.none() | st.integers(0, len(players) - 1)))
