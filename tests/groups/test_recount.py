"""Whatever a family plays and corrects, each figure agrees with a plain recount of the records."""

import random
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dicenight import Dice, RaceOdds, events, octo_odds
from dicenight.analysis.predictions import predicted_wins
from dicenight.groups import figures
from dicenight.groups.stickers import KEEPSAKES
from tests.groups.shelf import Shelf
from tests.table.shell import HOST

NAMES = ("Ann", "Ben", "Cy", "Di")
LITTLE = "Di"


def play(shelf, rng):
    """A game, and for each of its moves whether the computer made it."""
    names = rng.sample([*NAMES, "Guest"], rng.randint(1, 3))
    if rng.random() < 0.5:
        game, rules = "octo", {"rounds": rng.randint(1, 2)}
        players = [{"name": name} for name in names]
    else:
        game, rules = "one-o-five", {"up_to": rng.randint(1, 2)}
        players = [{"name": name, "dice": rng.randint(1, 3)} for name in names]
    # Three players' Octo with a chosen starter would have to be solved.
    first = rng.choice([None, 0]) if len(names) < 3 or game != "octo" else None
    shell = shelf.table(game, *players, rules=rules, first=first)
    dice, by_computer = Dice(rng.randrange(2**32)), []
    for _ in range(rng.choice([3, 400, 400, 400])):
        state, chance = shell.table.state, rng.random()
        if chance < (0.3 if state.over else 0.03) and shell.view["undo"]:
            shell.undo()
            del by_computer[shell.table.history.length :]
        elif state.over and "set play_on" in map(str, state.changes()) and chance < 0.6:
            shell.play("set play_on")
            by_computer.append(False)
        elif state.over:
            break
        elif chance > 0.97:
            seat = rng.randrange(len(names))
            bot = None if shell.table.setup.players[seat].bot else "bold"
            shell.send(HOST, "edit", seat=seat, player={"bot": bot})
        else:
            bot, before = shell.table.setup.players[state.to_move].bot, shell.table.history.length
            if not shell.tick():
                move = "roll" if bot else str(rng.choice(state.legal()))
                shell.play(str(dice.roll(state.dice_to_roll)) if move == "roll" else move)
            by_computer += [bool(bot)] * (shell.table.history.length - before)
    return shell.table.record, by_computer


def seat_of(name, record, by_computer):
    """Their seat, and whether they made all its moves. None if they had none, or made none."""
    if name not in record.names:
        return None
    seat = record.names.index(name)
    theirs = [
        computer
        for step, computer in zip(record.steps(), by_computer, strict=True)
        if step.before.to_move == seat
        and step.before.opening.settled
        and "set" not in str(step.move)
    ] or [bool(record.players[seat].bot)]
    return None if all(theirs) else (seat, not any(theirs))


def own_turns(seat, record, by_computer):
    helped = False
    for step, computer in zip(record.steps(), by_computer, strict=True):
        helped |= computer and step.before.opening.settled
        for event in step.events:
            if isinstance(event, events.Scored) and event.seat == seat and not helped:
                yield event.points
            helped &= not isinstance(event, events.Scored | events.Busted)


def recount(name, games):
    count, rivals, turns, totals, races = Counter(), {}, [], [], {}
    for record, by_computer in games:
        if not (sat := seat_of(name, record, by_computer)):
            continue
        (seat, alone), end = sat, record.replay()
        turns += own_turns(seat, record, by_computer)
        count["games"] += any(end.places)
        count["shared"] += any(end.places) and not alone
        if not (any(end.places) and alone):
            continue
        if record.game == "octo":
            totals.append(end.totals[seat])
        elif end.places[seat]:
            rolls = [e for s in record.steps() for e in s.events if isinstance(e, events.Rolled)]
            races.setdefault(end.rules.up_to, []).append(sum(e.seat == seat for e in rolls))
        if end.players > 1:
            count["wins"] += end.places[seat] == 1
            count["predicted"] += chance_of(record, seat)
        for rival in set(NAMES) - {name, LITTLE} if name != LITTLE else ():
            if (other := seat_of(rival, record, by_computer)) and other[1]:
                own, theirs = (end.places[s] or 99 for s in (seat, other[0]))
                rivals.setdefault(rival, Counter()).update(
                    games=1, ahead=int(own < theirs), behind=int(own > theirs)
                )
    quickest = {up_to: min(rolls) for up_to, rolls in races.items()}
    return count, rivals, max(turns, default=0), max(totals, default=0), quickest


def chance_of(record, seat):
    if record.game != "octo":
        return RaceOdds(record.start()).win[seat]
    return 1 / 3 if len(record.players) == 3 else octo_odds(record.start()).win[seat]


@settings(max_examples=15)
@given(st.integers(0, 2**32))
def test_the_figures_agree_with_a_recount_here_and_after_a_move_by_file(seed):
    rng, shelf, moved = random.Random(seed), Shelf(*NAMES[:-1]), Shelf()
    shelf.add(LITTLE, helps={"count": True})
    games = [play(shelf, rng) for _ in range(8)]
    moved.open(shelf.file())
    for name in NAMES:
        count, rivals, turn, total, quickest = recount(name, games)
        for album in (shelf, moved):
            page = album.page(name)
            assert all(page[key] == count[key] for key in ("games", "wins", "shared"))
            assert sum(kind["wins"] for kind in page["by_game"]) == count["wins"]
            assert {row.pop("rival")["name"]: row for row in page["head_to_head"]} == rivals
            assert (page["best_turn"] or {"points": 0})["points"] == turn
            assert (page["best_game"] or {"points": 0})["points"] == total
            assert {race["up_to"]: race["rolls"] for race in page["quickest_races"]} == quickest
            stickers = {sticker["code"]: sticker["count"] for sticker in page["stickers"]}
            assert sum(stickers[code] for code in KEEPSAKES) == count["games"]
            assert stickers["winner"] == count["wins"]
        predicted = predicted_wins(*figures.starts_of(shelf.group, shelf.ids[name]))
        assert predicted["wins"] == count["wins"]
        assert predicted["predicted"] == pytest.approx(count["predicted"])
