"""What each player is glad of is true, by a plain recount of the moves."""

import random
from dataclasses import replace
from itertools import groupby
from typing import get_args

import pytest

from dicenight import Dice, OneOFive
from dicenight.games.moves import Keep, Match, Roll
from dicenight.table.history import UNDO_DEPTH, History
from dicenight.table.shapes import GladKind
from tests.table.shell import Shell


def finished(seed):
    """A game with handicaps, short entries, undo and changes of options."""
    rng = random.Random(seed)
    race, real = seed % 2, rng.random() < 0.6
    players = [
        {"dice": rng.choice([1, 2, 3, 5, 8]), "keep_rolling": rng.random() < 0.2} if race else {}
        for _ in range(rng.choice([1, 2, 2, 3, 3, 4, 5, 8]) if seed > 3 else 32)
    ]
    rules = {"up_to": rng.randint(1, 4), "extra_roll": rng.random() < 0.7}
    shell = Shell(
        "one-o-five" if race else "octo",
        players,
        seed=seed,
        rules=rules if race else {"rounds": rng.randint(1, 4), "rotate_start": rng.random() < 0.5},
        dice="real" if real else "app",
        first=rng.choice([None, 0]),
    )
    history, dice = shell.table.history, Dice(seed)
    while not history.state.over or rng.random() < 0.3:
        state = history.state
        if history.undoable() and rng.random() < 0.1:
            history = history.undone()[0]
            continue
        if state.changes() and (state.over or rng.random() < 0.03):
            move = rng.choice(state.changes())
        elif state.over:
            break
        elif real and state.short_entries() and rng.random() < 0.3:
            move = rng.choice(state.short_entries())
        else:
            move = rng.choice(state.legal())
            move = dice.resolve(state, move) if real else move
        history = history.after(history.plan([move], seed))
    shell.table = replace(shell.table.edited(history), secret="0" * 64)
    return shell


def race_truths(record, seat):
    """Each thing that may be said, as its code, the dice shown and the number shown."""
    state, rolls, sets = record.replay(), [], {}
    for step in record.steps():
        mover = step.before.to_move
        if step.before.opening.settled and isinstance(step.move, Roll | Match):
            racer = step.before.racers[mover]
            told = isinstance(step.move, Match)
            matches = step.move.count if told else step.move.faces.count(racer.number)
            if racer.aside + matches == racer.dice:
                sets.setdefault(racer.number, []).append(mover)
            if mover == seat:
                rolls.append([racer.number] * matches)
    hops, dice, last = sum(map(len, rolls)), record.players[seat].dice, state.rules.up_to
    left = dice * last - hops
    runs = [len(list(run)) for matched, run in groupby(rolls, bool) if matched]
    yield from (("glad_throw", roll, None) for roll in rolls)
    yield from (("glad_first", [face], None) for face, seats in sets.items() if seats[0] == seat)
    yield "glad_run", [], max(runs, default=0)
    yield "glad_hops", [], hops
    yield "glad_reached", [hops // dice + 1], None
    yield "glad_tried" if len(rolls) > 1 else "glad_joined", [], None
    if 0 < left <= dice:
        yield "glad_close", [last] * (dice - left), left
    if not left:
        yield "glad_finished", list(range(1, last + 1)), None


def octo_truths(record, seat):
    others = list(record.replay().scores)
    own = others.pop(seat)
    for step in record.steps():
        if isinstance(step.move, Keep) and step.before.to_move == seat:
            yield "glad_kept", [step.move.face] * step.move.count, None
    yield "glad_best_turn", [], max(own)
    yield "glad_near", [], max(map(sum, others), default=0) - sum(own)
    yield from (("glad_comeback", [], own[n]) for n in range(1, len(own)) if own[n - 1] == 0)
    yield "glad_brave" if 0 in own else "glad_steady", [], None
    if others and max(own) > max(map(max, others)):
        yield "glad_top_turn", [], max(own)
    if others and any(all(sum(own[:n]) > sum(o[:n]) for o in others) for n in range(len(own))):
        yield "glad_led", [], None


def test_everyone_is_glad_of_something_true_and_of_their_own():
    kinds = set()
    for seed in range(100):
        shell = finished(seed)
        record, glad = shell.table.record, shell.view["glad"]
        assert shell.table.history.deeds == History.of(record).deeds
        assert len(glad) == len(record.players)
        for seat, one in enumerate(glad):
            truths = list((race_truths if seed % 2 else octo_truths)(record, seat))
            amount = one["amount"]
            if one["kind"] == "close":
                # Drawn by itself, the gap would be read as a place.
                assert amount is None
                amount = one["message"]["arguments"]["count"]
            assert (one["message"]["code"], one["faces"], amount) in truths, seed
            assert amount is None or amount > 0
            for said in one["message"]["arguments"].values():
                if isinstance(said, int):
                    assert said == amount
                else:
                    assert [said["face"]] * said.get("dice", 1) == one["faces"]
            kinds.add(one["kind"])
    assert kinds == set(get_args(GladKind))


def said(game, players, rules, *moves):
    glad = Shell(game, players, rules=rules, moves=moves, dice="real").view["glad"]
    return [one["message"]["code"].removeprefix("glad_") for one in glad]


def matches(*counts):
    return [f"match {count}" for count in counts]


@pytest.mark.parametrize(
    ("counts", "expected"),
    [
        ((1, 4, 0), []),
        ((1, 4, 0, 1, 0, 0, 3), ["throw", "close", "tried"]),
        ((5,), ["throw", "joined", "joined"]),
        ((0, 4, 4, 5), ["throw", "close", "throw"]),
    ],
)
def test_a_race_remembers_who_was_one_die_short_and_who_never_matched(counts, expected):
    assert said("one-o-five", 3, {"up_to": 1}, *matches(*counts)) == expected


def test_players_with_the_same_scores_are_glad_of_different_things():
    assert said("octo", 2, {"rounds": 2}, *["score 30"] * 4) == ["steady", "best_turn"]


def test_the_finale_replays_nothing_and_remembers_further_back_than_undo(monkeypatch):
    moves = matches(3, *[0] * UNDO_DEPTH, 1, 1)
    shell = Shell("one-o-five", 1, rules={"up_to": 1}, moves=moves, dice="real")
    monkeypatch.delattr(OneOFive, "step")
    assert shell.view["glad"][0]["faces"] == [1, 1, 1]
