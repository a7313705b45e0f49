"""Whatever a program can play, or save, loads again as the same game."""

from contextlib import suppress
from dataclasses import replace
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from dicenight import DiceNightError, Table, load, moves, save
from tests.support import setups

NUMBER_TYPES = (int, float, bool, np.int8, np.float32, np.bool_, Fraction, lambda n: n + 0.5)
numbers = st.builds(lambda kind, n: kind(n), st.sampled_from(NUMBER_TYPES), st.integers(0, 6))
attempts = st.lists(st.tuples(st.integers(0, 7), numbers, numbers), min_size=5, max_size=30)


def move_from(state, kind, one, other):
    return [
        lambda: moves.Roll((one,) * state.dice_to_roll),
        lambda: moves.Roll([other] * state.dice_to_roll),
        lambda: moves.Keep(one, other),
        moves.Stop,
        lambda: moves.Match(one),
        lambda: moves.Score(one),
        lambda: moves.SetUpTo(one),
        lambda: moves.SetKeepRolling(one, other),
    ][kind]()


@pytest.fixture(scope="module")
def path(tmp_path_factory):
    return tmp_path_factory.mktemp("records") / "game.json"


@pytest.mark.parametrize("game", ["octo", "one-o-five"])
@given(data=st.data(), tried=attempts)
def test_whatever_a_table_accepts_saves_and_loads(path, game, data, tried):
    table = Table(replace(data.draw(setups(game)), dice="real", first=0))
    for attempt in tried:
        with suppress(DiceNightError):
            table.play(move_from(table.state, *attempt))
    save(table.record, path)
    assert load(path).replay() == table.state


@pytest.mark.parametrize("game", ["octo", "one-o-five"])
@given(data=st.data(), tried=attempts)
def test_a_record_built_by_hand_loads_or_leaves_the_last_file_alone(path, game, data, tried):
    record = data.draw(setups(game))
    save(record, path)
    for attempt in tried:
        with suppress(DiceNightError):
            longer = replace(record, moves=(*record.moves, move_from(record.replay(), *attempt)))
            save(longer, path)
            record = load(path)
    assert load(path) == record
