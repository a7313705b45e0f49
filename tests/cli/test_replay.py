import pytest
from rich.text import Text

TURN = ["roll 12234555", "keep 555", "roll 13466", "keep 66", "stop"]


def test_json_for_octo_counts_finished_turns_only(run, saved):
    reply = run("replay", saved(*TURN, *TURN[:2]), "--json").json
    assert (reply["over"], reply["to_move"], reply["places"]) == (False, 1, [None, None])
    assert [(p["name"], p["total"]) for p in reply["players"]] == [("Red", 27), ("Blue", 0)]


def test_json_for_one_o_five_from_standard_input(run, saved):
    file = saved("match 2", "match 5", "match 5", game="one-o-five", rules={"up_to": 2})
    reply = run("replay", "-", "--json", typed=file.read_text().encode("utf-16")).json
    assert (reply["over"], reply["to_move"], reply["places"]) == (True, None, [None, 1])
    assert [(p["number"], p["aside"]) for p in reply["players"]] == [(1, 2), (2, 5)]


def test_the_account_tells_each_move(run, saved):
    told = run("replay", saved("roll 5", "roll 2", *TURN, *TURN[:4], "roll 556", first=None)).words
    assert "Red starts, and Blue keeps the score." in told
    assert "7 Red scores 27, for a total of 27." in told
    assert "Blue is bust and loses 27" in told
    assert "Red is next" in told


def test_a_tie_is_not_announced_as_a_win(run, saved):
    assert "Red and Blue are joint winners!" in run("replay", saved(*["score 9"] * 4)).out


def test_a_long_sheet_shows_every_round_within_80_columns(run, saved):
    file = saved(*["score 48"] * 64, rules={"rounds": 32}, players=[{"name": "名" * 90}] * 2)
    result = run("replay", file)
    assert "31 32 Total" in result.words
    assert max(len(line) + line.count("名") for line in result.out.splitlines()) <= 80


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("[bold red]x[/] :dog:", "[bold red]x[/] :dog:"),
        ("\x1b[2Ja\nb", r"\x1b[2Ja\nb"),
        ("\x9b1m\u202eab", r"\x9b1m\u202eab"),
        ("Zoë 李 علي", "Zoë 李 علي"),
    ],
)
def test_names_stay_text(run, saved, name, shown):
    file = saved("bust", players=[{"name": name}])
    assert f"{shown} is bust" in run("replay", file).out
    assert run("replay", file, "--json").json["players"][0]["name"] == name


def test_names_that_look_equal_in_ascii_are_told_apart(run, saved):
    file = saved(players=[{"name": "李"}, {"name": "王"}, {"name": "Zoë"}])
    assert "? (1), ? (2) and Zoe" in run("replay", file, "--ascii").out


def test_names_that_differ_only_in_encoding_are_told_apart(run, saved):
    file = saved(players=[{"name": "Zo\u00eb"}, {"name": "Zoe\u0308"}])
    assert "Zoë (1) and Zoë (2)" in run("replay", file).out


def test_a_long_game_is_told_whole_without_laying_out_each_line(run, saved, monkeypatch):
    laid_out, wrap = [], Text.wrap

    def counting(text, *arguments, **options):
        laid_out.append(text.plain)
        return wrap(text, *arguments, **options)

    monkeypatch.setattr(Text, "wrap", counting)
    told = run("replay", saved(*["roll 23456"] * 3000, game="one-o-five")).out.splitlines()
    assert told[3:3003] == [
        f"{n + 1:>4}  {('Red', 'Blue')[n % 2]} rolls 2 3 4 5 6: no 1s." for n in range(3000)
    ]
    assert len(laid_out) < 20


def test_a_line_too_long_for_the_terminal_is_wrapped(run, saved, monkeypatch):
    monkeypatch.setenv("COLUMNS", "30")
    result = run("replay", saved(*TURN))
    assert "Red scores 27, for a total of 27." in result.words
    assert max(map(len, result.out.splitlines())) <= 30


def test_bad_input_ends_with_status_2(run, saved, tmp_path):
    assert run("replay", saved(*TURN[:3], "keep 5")).refused(
        "move 4: the fives are already set aside"
    )
    assert run("replay", tmp_path / "lost.json").refused("lost.json: no such file")
    assert run("replay", tmp_path).refused(f"{tmp_path.name}: ")
    assert run("replay", "-").refused("empty")


@pytest.mark.parametrize(("game", "fact"), [("Octo", "Reiner Knizia"), ("105", "--keep-rolling")])
def test_rules_explain_one_game(run, game, fact):
    page = run("rules", game).out
    assert all(part in page for part in (fact, "An example", "Ruling:", "Options"))
    assert page.isascii()
    assert run("rules", "chess").refused("one-o-five or octo")
