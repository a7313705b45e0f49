import errno
import json
import os

import pytest

from dicenight import RecordError, load
from dicenight.cli.playing.saves import SaveFile


def moves_in(path):
    return json.loads(path.read_text("utf-8"))["moves"]


def only_game(home):
    (path,) = (home / "games").iterdir()
    return json.loads(path.read_text("utf-8"))


def test_enter_alone_reaches_a_game_and_rolls(run, home):
    result = run("play", typed=[""] * 7)
    game = only_game(home)
    assert (result.status, game["game"], game["dice"], len(game["moves"])) == (
        0,
        "one-o-five",
        "app",
        2,
    )


def test_the_questions_forgive_slips_and_go_back(run, home):
    typed = [
        "7",
        "2",
        "undo",
        "help",
        "rules",
        "1",
        "40",
        "Mia and Dad",
        "9",
        "3",
        "Zed",
        "mia",
        "2",
    ]
    result = run("play", typed=typed)
    for slip in ("Type a number from 1 to 2", "1 to 32 players", "No player is called 'Zed'"):
        assert slip in result.out
    game = only_game(home)
    assert game["players"] == [{"name": "Mia", "dice": 3}, {"name": "Dad"}]
    assert (game["rules"], game["dice"]) == ({"up_to": 3}, "real")


def test_a_computer_can_be_asked_for(run, home):
    run("play", "octo", typed=["Ann, computer", "3", ""])
    assert only_game(home)["players"][1] == {"name": "Bold bot", "bot": "bold"}


def test_flags_reach_every_one_o_five_option(run, home):
    flags = "-p Mia -p Dad --first dad --dice Mia=3 --keep-rolling 1 --up-to 4 --no-extra-roll"
    run("play", "one-o-five", *flags.split(), "--play-on", "--seed", 3)
    game = only_game(home)
    assert game["rules"] == {"extra_roll": False, "play_on": True, "up_to": 4}
    assert game["players"][0] == {"name": "Mia", "dice": 3, "keep_rolling": True}
    assert (game["first"], game["seed"]) == (1, 3)


def test_flags_reach_every_octo_option_and_computers_play_by_themselves(run, home):
    flags = "--players 1 --bot red=bold --bot careful --rounds 3 --rotate-start"
    result = run("play", "octo", *flags.split())
    assert only_game(home)["rules"] == {"rounds": 3, "rotate_start": True}
    assert "Thanks for playing" in result.out


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("chess", "one-o-five or octo"),
        ("octo --up-to 3", "--up-to is an option of one-o-five"),
        ("octo --dice 1=3", "--dice is an option of one-o-five, not of octo"),
        ("octo --no-extra-roll", "--no-extra-roll is an option of one-o-five"),
        ("105 --rotate-start", "--rotate-start is an option of octo"),
        ("--rounds 33", "from 1 to 32"),
        ("octo --players 33", "1 to 32 players"),
        ("octo -p A --bot genius", "bot must be"),
        ("octo -p A --first B", "no player is called 'B'"),
        ("octo -p A -p A --first A", "several players"),
        ("105 -p A --dice 3", "like 'Mia=3'"),
        ("105 -p A --dice A=9", "from 1 to 8"),
        ("octo --seed 1 --real-dice", "cannot go with"),
        ("octo --pace nan", "--pace"),
        ("octo --resume x.json", "leave out the rest"),
        ("--resume -", "needs a file"),
    ],
)
def test_bad_flags_are_refused_and_nothing_is_saved(run, home, flags, cause):
    assert run("play", *flags.split()).refused(cause)
    assert not home.exists()


def test_octo_takes_keys_and_full_notation_and_explains_slips(run, saved):
    file = saved(dice="real")
    typed = ["", "1 2 2 3 4 5 5 5", "z", "h", "roll 13566", "5", "66", "wat", "s", "s20", "bust"]
    result = run("play", "--resume", file, typed=typed)
    assert moves_in(file) == [
        *("roll 12234555", "keep 555", "roll 13566", "keep 66", "stop", "score 20", "bust"),
    ]
    assert "The fives are already set aside this turn." in result.out
    assert "This turn: 27 Closed: 5s 6s" in result.words


def test_one_o_five_shows_the_sum_and_takes_changes_by_name(run, saved):
    file = saved("match 5", "match 5", game="one-o-five", dice="real")
    result = run("play", "--resume", file, typed=["33333", "m2", "0", "set keep_rolling blue on"])
    assert "five threes make 15" in result.out
    assert "[4][4][ ][ ][ ]" in result.out
    assert moves_in(file)[2:] == ["roll 33333", "match 2", "match 0", "set keep_rolling 1 on"]


def test_a_win_offers_to_play_on_and_can_be_corrected(run, saved):
    file = saved(game="one-o-five", rules={"up_to": 1})
    result = run(
        "play", "--resume", file, "--real-dice", typed=["m5", "undo", "0", "m5", "y", "m5"]
    )
    assert "Play on for places?" in result.out
    assert load(file).replay().places == (2, 1)


def test_a_person_throws_for_the_computer_but_does_not_choose_for_it(run, saved):
    file = saved(players=[{"bot": "bold"}, {}], dice="real")
    result = run("play", "--resume", file, typed=["12234666", "s"])
    assert moves_in(file) == ["roll 12234666", "keep 666"]
    assert "The computer makes its own choices. It has chosen to roll" in result.out


def test_undo_never_crosses_the_apps_roll(run, saved):
    file = saved()
    result = run("play", "--resume", file, typed=["", "a", "undo", "undo"])
    assert len(moves_in(file)) == 1
    assert "A roll that the app threw cannot be taken back." in result.out


@pytest.mark.parametrize(
    ("moves", "said"),
    [
        (["score 27"], "Red's score of 27 was taken back."),
        (["score 27", "roll 12234555", "keep 55"], "Blue's keep of two 5s was taken back."),
    ],
)
def test_an_undo_says_whose_move_and_which(run, saved, moves, said):
    file = saved(*moves, dice="real")
    assert said in run("play", "--resume", file, typed=["undo"]).out
    assert moves_in(file) == moves[:-1]


@pytest.mark.parametrize(
    ("game", "moves", "dice"),
    [
        ("one-o-five", ["match 1", "match 0", "match 2"], "[1] [1] [1]"),
        ("one-o-five", ["match 1", "match 0"], "( ) ( ) ( ) ( )"),
        ("one-o-five", ["roll 11234", "set up_to 3"], "[1] [1] (2) (3) (4)"),
        ("octo", ["score 27"], " ".join(["( )"] * 8)),
    ],
)
def test_the_dice_on_show_are_the_last_known_or_else_the_next_to_throw(
    run, saved, monkeypatch, game, moves, dice
):
    monkeypatch.setenv("COLUMNS", "28")  # Too narrow for pips, so each die is a figure.
    shown = run("play", "--resume", saved(*moves, game=game, dice="real")).out
    assert dice in " ".join(shown.partition("Throw")[0].split()).rpartition("Blue")[2]


def test_a_seed_repeats_and_resuming_carries_on_its_sequence(run, saved):
    file = saved(game="one-o-five")
    run("play", "--resume", file, "--seed", 9, typed=[""] * 9)
    in_one_go = moves_in(file)
    file = saved(game="one-o-five")
    for flags in (["--seed", 9], ["--seed", 9], []):
        run("play", "--resume", file, *flags, typed=["roll"] * 3)
    assert moves_in(file) == in_one_go


def test_the_kind_of_dice_holds_for_the_whole_game(run, saved):
    assert run("play", "--resume", saved(dice="app"), "--real-dice").refused("the app throws")
    assert run("play", "--resume", saved(dice="real"), "--seed", 1).refused("has real dice")


@pytest.mark.parametrize("elsewhere", [False, True])
def test_the_next_start_offers_the_unfinished_game(run, home, tmp_path, elsewhere):
    flags = ["--save", tmp_path / "mine.json"] if elsewhere else []
    run("play", "octo", "-p", "Ann", "--real-dice", *flags, typed=["12234555", "quit"])
    (home / "games").mkdir(exist_ok=True)
    (home / "games" / "damaged.json").write_text("{")
    assert "Ann scores 15" in run("play", typed=["", "555", "s"]).out
    assert "Carry on" not in run("play").out


def test_an_abandoned_game_hides_no_other_and_is_not_the_default_for_ever(run):
    run("play", "one-o-five", "-p", "Mia", typed=[""])
    run("play", "octo", "-p", "Ann")
    assert (
        "unfinished Octo: Ann, round 1 of 1 4 Carry on your unfinished One-O-Five: Mia [3]"
        in run("play").words
    )
    run("play", "octo", "--players", 1, "--bot", "1=bold")
    assert "One-O-Five: Mia [1]" in run("play").words


def test_a_file_is_never_overwritten(run, saved):
    file = saved("nonsense")
    before = file.read_bytes()
    assert run("play", "octo", "-p", "A", "--save", file).refused("already exists")
    assert run("play", "--resume", file).refused("move 1")
    assert file.read_bytes() == before


def test_two_windows_cannot_overwrite_each_other(saved):
    path = saved()
    one, other, record = SaveFile(path), SaveFile(path), load(path)
    one.write(record.with_moves(["score 20"]))
    with pytest.raises(RecordError, match="another window"):
        other.write(record.with_moves(["bust"]))
    assert moves_in(path) == ["score 20"]


def test_a_roll_that_cannot_be_saved_is_never_seen(run, saved, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    file = saved()
    monkeypatch.setattr(os, "fsync", full)
    result = run("play", "--resume", file, typed=[""])
    assert result.refused("no space left")
    assert ("Red rolls" in result.out, moves_in(file)) == (False, [])


def test_an_unwritable_data_folder_still_gives_a_saved_game(run, home, tmp_path, monkeypatch):
    home.write_text("a file where the folder should be")
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    assert "Saving to" in run("play", "octo", "-p", "A", typed=[""]).out
    assert len(moves_in(next(tmp_path.glob("dicenight-*/*.json")))) == 1


def test_endless_or_binary_lines_are_only_slips(run, saved):
    file = saved()
    result = run("play", "--resume", file, typed=b"x" * 50_000 + b"\n\xff\x00\x1b[2J\nroll\r\n")
    assert (result.status, len(moves_in(file)), "\x1b" in result.out) == (0, 1, False)


def test_the_goodbye_says_how_to_carry_on(run, saved):
    assert f"dicenight play --resume {saved()}" in run("play", "--resume", saved()).out


def test_a_file_or_folder_in_the_wrong_place_is_steered_to_the_right_one(run, tmp_path):
    assert run("play", "game.json").refused("dicenight play --resume game.json")
    assert run("play", "octo", "-p", "A", "--save", tmp_path).refused("is a folder")


def test_what_is_typed_is_read_as_it_looks(run, saved):
    players = [{"name": "Red"}, {"name": "Ann\u00a0Lee\u200b"}]
    file = saved(game="one-o-five", players=players, dice="real")
    run("play", "--resume", file, typed=["２１６１４", "set keep_rolling ann lee on"])
    assert moves_in(file) == ["roll 21614", "set keep_rolling 1 on"]


def test_a_player_is_found_however_their_accent_was_typed_or_by_a_number_from_1(run):
    assert "Zo\u00eb >" in run("play", "octo", "-p", "A", "-p", "Zoe\u0308", "--first", "ZOË").out
    assert run("play", "octo", "--players", 2, "--first", 0).refused("numbered 1 to 2")
