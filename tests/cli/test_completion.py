import pytest


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("re", ["plain,replay", "plain,review"]),
        ("play o", ["plain,one-o-five", "plain,octo"]),
        ("play octo --bot b", ["plain,beginner", "plain,bold"]),
        ("serve --la", ["plain,--lan"]),
        ("odds ga", ["file,ga"]),
    ],
)
def test_a_shell_is_offered_commands_games_bots_flags_and_files(run, monkeypatch, typed, offered):
    monkeypatch.setenv("_DICENIGHT_COMPLETE", "bash_complete")
    monkeypatch.setenv("COMP_WORDS", f"dicenight {typed}")
    monkeypatch.setenv("COMP_CWORD", str(len(typed.split())))
    assert run().out.split() == offered
