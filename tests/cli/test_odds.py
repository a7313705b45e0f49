"""`odds`, `fair`, `review` and `simulate`, and the coach in `play`."""

import json
import shlex

import pytest

TO_24 = ["score 30", "score 25", "score 22", "roll 66661234", "keep 6666"]
FOUR = [{"name": name} for name in "ABCD"]


def test_octo_json_ranks_the_choices(run, saved):
    reply = run("odds", saved("roll 12234555"), "--json").json
    best = reply["choices"][0]
    assert (reply["exact"], len(reply["choices"]), best["move"]) == (True, 8, "keep 555")
    assert (best["win"], best["points"]) == (reply["win"][0], pytest.approx(26.4159461))


def test_one_o_five_json(run, saved):
    reply = run("odds", saved(game="one-o-five"), "--json").json
    assert reply["win"] == pytest.approx([0.5089428, 0.4910572])
    assert (reply["exact"], reply["turns_left"]) == (True, pytest.approx([73.141969] * 2))


def test_a_quick_question_needs_no_file(run):
    result = run("odds", "--aside", "6 6 6 6", "--totals", "52,25", "--target", 28)
    assert "round 2 of 2" in result.out
    assert "Stopping on 24 leaves you 3 behind, with no turn left." in result.out
    assert run("odds", "--target", 30, "--json").json["turn"]["reach"] == pytest.approx(0.4526206)


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("odds", "give a saved game"),
        ("odds --roll 123456123", "Octo has 8 dice"),
        ("odds --aside 565", "kept twice"),
        ("odds --roll 1234567", "a die shows 1 to 6"),
        ("odds --totals 1,x", "like 52,24"),
        ("odds --totals 0,0 --mover 3", "from 1 to 2"),
        ("odds --totals 0,9 --round 1", "no such turn"),
        ("odds game.json --roll 1", "not both"),
        ("fair --chance 2/3", "--favour"),
        ("fair --favour 1 --chance 1/0", "like 2/3"),
        ("fair --seconds-per-roll 0", "a roll takes"),
        ("play --tutor-threshold -1", "from 0 to 100"),
    ],
)
def test_a_bad_question_names_its_cause(run, command, cause):
    assert run(*command.split()).refused(cause)


@pytest.mark.parametrize("command", [["odds"], ["review"], ["simulate", "--games", 5]])
@pytest.mark.parametrize(
    "game",
    [
        {"moves": []},
        {"moves": ["roll 3"], "first": None},
        {"moves": [*TO_24[:4], "keep 1", "stop"]},
        {"moves": ["roll 12234555"], "players": [{}]},
        {"moves": ["match 2", "roll 11112"], "game": "one-o-five"},
        {"moves": ["match 5"], "game": "one-o-five", "rules": {"up_to": 1}},
        {"moves": ["match 5"], "game": "one-o-five", "rules": {"up_to": 1, "play_on": True}},
    ],
)
def test_every_stage_of_a_game_prints_for_people_and_for_scripts(run, saved, command, game):
    file = saved(**({"players": [{"name": "[b]\x1b" + "名" * 30}] * 2} | game))
    result = run(*command, file, "--ascii")
    assert (result.status, result.out.isascii(), "\x1b" in result.out) == (0, True, False)
    assert "%" in result.out or "lone player" in result.out
    assert run(*command, file, "--json").json.keys() & {"win", "players"}


def test_an_estimate_is_labelled_everywhere(run, saved):
    file = saved("roll 12234555", players=FOUR)
    for command in ("odds", "review"):
        assert "estimate" in run(command, file).out
        assert run(command, file, "--json").json["exact"] is False
    played = run(
        "play", "--resume", file, "--tutor", "--tutor-threshold", 0.1, typed=["hint", "22"]
    )
    assert "Win (estimate)" in played.out
    assert "costs an estimated" in played.out


def test_review_lists_the_costliest_choice(run, saved):
    file = saved(*TO_24, "stop")
    reply = run("review", file, "--json").json
    assert reply["decisions"][-1] | {"cost": 0} == {
        "index": 5,
        "seat": 1,
        "played": "stop",
        "best": "roll",
        "cost": 0,
    }
    assert reply["players"][1].keys() == {"start", "result", "luck", "skill", "gifts", "unjudged"}
    assert "6 Blue 6666 stop roll" in run("review", file).words


def test_simulate_reports_intervals(run, saved):
    reply = run("simulate", saved(game="one-o-five"), "--games", 2000, "--seed", 1, "--json").json
    assert reply["games"] == 2000
    assert all(
        low < win < high for win, (low, high) in zip(reply["win"], reply["interval"], strict=True)
    )


def test_fair_prints_a_command_that_sets_up_its_odds(run):
    wish = [
        "fair",
        "-p",
        "Mia",
        "-p",
        "Big Dad",
        "--favour",
        "mia",
        "--chance",
        "60%",
        "--minutes",
        10,
    ]
    reply = run(*wish, "--json").json
    assert reply["win"][0] == pytest.approx(0.6, abs=0.03)
    assert (
        run("odds", "-", "--json", typed=[json.dumps(reply["record"])]).json["win"] == reply["win"]
    )
    played = run(*shlex.split(run(*wish).out.splitlines()[-1])[1:])
    assert f"Chances to win: Mia {reply['win'][0]:.1%}" in played.out


def test_the_tutor_speaks_before_a_costly_move_and_can_be_overruled(run, saved):
    file = saved(*TO_24[:4])
    result = run("play", "--resume", file, "--tutor", typed=["6666", "s"])
    assert (result.out.count("Tutor:"), "'stop' costs" in result.out) == (1, True)
    assert json.loads(file.read_text())["moves"] == TO_24
    assert "Red wins!" in run("play", "--resume", file, "--tutor", typed=["s", "s"]).out


def test_the_tutor_stops_a_bad_roll_before_any_die_is_thrown(run, saved):
    moves = ["score 30", "score 5", "score 5", *TO_24[3:], "roll 5512", "keep 55"]
    file = saved(*moves)
    assert "'roll' costs" in run("play", "--resume", file, "--tutor", typed=[""]).out
    assert json.loads(file.read_text())["moves"] == moves


def test_hint_works_in_both_games_and_changes_nothing(run, saved):
    assert "3 behind" in run("play", "--resume", saved(*TO_24), typed=["hint"]).out
    assert (
        "50.9%"
        in run(
            "play", "--resume", saved("match 0", "match 0", game="one-o-five"), typed=["hint"]
        ).out
    )


def test_a_bar_stays_on_its_line_in_a_narrow_terminal(run, saved, monkeypatch):
    monkeypatch.setenv("COLUMNS", "40")
    bars = [line for line in run("odds", saved(game="one-o-five")).out.splitlines() if "█" in line]
    assert len(bars) > 2
    assert all("%" in line for line in bars)
