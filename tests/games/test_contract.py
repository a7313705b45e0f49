"""What holds for both games, in every set-up."""

import pickle
import random
from itertools import islice

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dicenight import Dice, IllegalMoveError, Octo, dumps, events, loads, parse_move
from dicenight import moves as m
from tests.support import playout, setups

pytestmark = pytest.mark.parametrize("game", ["octo", "one-o-five"])
games = given(data=st.data(), seed=st.integers(0, 10**6))

EVERY_MOVE_BUT_ROLLS = [
    m.Stop(),
    m.Bust(),
    m.SetPlayOn(),
    *(m.Keep(face, count) for face in range(8) for count in range(-1, 10)),
    *map(m.Match, range(-1, 10)),
    *map(m.Score, range(-1, 51)),
    *map(m.SetUpTo, range(8)),
    *(m.SetKeepRolling(seat, on) for seat in range(-1, 6) for on in (True, False)),
]


def applies(state, move):
    try:
        state.apply(move)
    except IllegalMoveError:
        return False
    return True


def positions(data, game, seed):
    played = list(playout(data.draw(setups(game)).start(), seed))
    return [state for state, _ in played] + [played[-1][0].apply(played[-1][1])]


@games
@settings(max_examples=20)
def test_every_listed_move_applies_and_no_other_does(game, data, seed):
    states = positions(data, game, seed)
    for state in [*random.Random(seed).choices(states, k=8), states[0], states[-1]]:
        listed = {*state.legal(), *state.short_entries(), *state.changes()}
        assert {move for move in EVERY_MOVE_BUT_ROLLS if applies(state, move)} == listed - {
            m.Throw()
        }
        sizes = [size for size in range(10) if applies(state, m.Roll((3,) * size))]
        assert sizes == ([state.dice_to_roll] if m.Throw() in listed else [])
        assert not applies(state, m.Throw())
        assert not applies(state, m.Roll((7,) * state.dice_to_roll))


@games
def test_dice_are_conserved(game, data, seed):
    for state in positions(data, game, seed):
        if state.over or not state.opening.settled:
            continue
        if isinstance(state, Octo):
            assert len(state.aside) + len(state.rolled) + state.dice_to_roll == 8
        else:
            mover = state.racers[state.to_move]
            assert mover.aside + state.dice_to_roll == mover.dice
            assert all((racer.aside == racer.dice) == bool(racer.place) for racer in state.racers)


@games
def test_games_end_with_a_winner_announced_once(game, data, seed):
    played = list(islice(playout(data.draw(setups(game)).start(), seed), 5000))
    steps = [state.step(move) for state, move in played]
    end = steps[-1][0]
    assert (end.over, end.to_move, end.legal(), end.dice_to_roll) == (True, None, (), 0)
    wins = [event.seats for _, told in steps for event in told if isinstance(event, events.Won)]
    assert wins == [tuple(seat for seat, place in enumerate(end.places) if place == 1)]


@games
def test_a_saved_game_reloads_equal(game, data, seed):
    setup = data.draw(setups(game))
    played = list(playout(setup.start(), seed))
    cut = data.draw(st.integers(0, len(played) - 1))
    record = setup.with_moves([move for _, move in played[:cut]])
    assert loads(dumps(record)) == record
    assert loads(dumps(record)).replay() == played[cut][0]


@games
def test_positions_are_values(game, data, seed):
    for state, move in islice(playout(data.draw(setups(game)).start(), seed), 30):
        copy = pickle.loads(pickle.dumps(state))
        after, told = state.step(move)
        assert told
        assert after == copy.apply(str(move))
        assert (state, hash(state)) == (copy, hash(copy))
        assert parse_move(str(move)) == move
    with pytest.raises((AttributeError, TypeError)):
        state.to_move = 0


@games
def test_a_throw_resolves_to_a_roll_that_applies(game, data, seed):
    start = data.draw(setups(game)).start()
    assert applies(start, Dice(seed).resolve(start, m.Throw()))
