"""The installed command, through a real pseudo-terminal and real pipes."""

import os
import signal
import subprocess
import sys

import pyte
import pytest

from dicenight import load

COMMAND = [sys.executable, "-m", "dicenight"]


class Window:
    """An 80 by 24 terminal that shows what a person would see."""

    def __init__(self, *arguments, **environment):
        pexpect = pytest.importorskip("pexpect", reason="Windows has no pseudo-terminals")
        self.end = pexpect.EOF
        self.screen, self.raw = pyte.Screen(80, 24), ""
        self.stream = pyte.Stream(self.screen)
        self.child = pexpect.spawn(
            COMMAND[0],
            [*COMMAND[1:], *map(str, arguments)],
            env=os.environ | {"TERM": "xterm-256color"} | environment,
            encoding="utf-8",
            # A test run in the background inherits an ignored Ctrl-C.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
            dimensions=(24, 80),
        )
        self.child.delaybeforesend = None
        self.wait()

    def wait(self):
        self.running = self.child.expect([r" > $", self.end]) == 0
        output = self.child.before + (self.child.after if self.running else "")
        self.raw += output
        self.stream.feed(output)
        if not self.running:
            self.child.close()

    def type(self, line):
        self.child.sendline(line)
        self.wait()

    @property
    def text(self):
        return "\n".join(line.rstrip() for line in self.screen.display)


def test_one_o_five_from_the_questions_to_the_last_place(home):
    window = Window("play", "--seed", 1)
    for answer in ("", "Mia, Dad", "2", "Mia"):
        window.type(answer)
    while "Play on for places?" not in window.text:
        assert window.text.startswith(" One-O-Five")
        window.type("")
    assert all(part in window.text for part in ("wins!", "twos make", "●", "1st"))
    window.type("y")
    while window.running:
        window.type("")
    assert (window.child.exitstatus, "2nd" in window.text) == (0, True)
    assert sorted(load(next(home.glob("games/*"))).replay().places) == [1, 2]


def test_octo_against_the_computer_to_its_end(tmp_path):
    file = tmp_path / "game.json"
    window = Window("play", "octo", "--bot", "careful", "--seed", 4, "--pace", 0, "--save", file)
    while window.running:
        assert window.text.startswith(" Octo")
        window.type("a" if "Keep?" in window.text else "s" if "s: stop" in window.text else "")
    assert (window.child.exitstatus, load(file).replay().over) == (0, True)
    assert "Careful bot wins!" in window.text


def test_ctrl_c_loses_nothing_and_the_next_start_offers_the_game():
    window = Window("play", "octo", "-p", "Ann")
    window.type("")
    choices = next(line for line in window.text.splitlines() if "Keep?" in line)
    window.child.sendintr()
    window.wait()
    assert ("The game is saved" in window.text, "Traceback" in window.raw) == (True, False)
    window = Window("play")
    window.type("")
    assert choices in window.text
    window.type("quit")


def test_with_32_players_the_mover_and_the_dice_stay_on_the_screen():
    window = Window("play", "octo", "--players", 32, "--first", 20)
    window.type("")
    assert all(part in window.text for part in (" Octo", "▶ Player 20", "●", "and 26 more"))
    window.type("quit")


@pytest.mark.parametrize("no_colour", ["1", ""])
def test_no_color_is_obeyed(no_colour):
    window = Window("play", "octo", "-p", "Ann", NO_COLOR=no_colour)
    colours = {cell.fg for row in window.screen.buffer.values() for cell in row.values()}
    assert (colours == {"default"}) == bool(no_colour)
    window.type("quit")


@pytest.mark.parametrize(
    "environment",
    [
        {"PYTHONIOENCODING": "ascii"},
        {"PYTHONIOENCODING": "cp1252"},
        pytest.param(
            {"PYTHONIOENCODING": "", "LC_ALL": "C"},
            marks=pytest.mark.skipif(os.name != "posix", reason="a POSIX setting"),
        ),
    ],
)
def test_a_narrow_encoding_through_a_pipe_gets_ascii_dice(saved, environment):
    result = subprocess.run(
        [*COMMAND, "play", "--resume", saved(players=[{"name": "李"}])],
        input=b"\na\nhelp\nrules\n",
        env=os.environ | environment,
        capture_output=True,
    )
    assert (result.returncode, result.stderr, result.stdout.isascii()) == (0, b"", True)
    assert b"| o   o |" in result.stdout
    assert b"\x1b" not in result.stdout
    assert max(map(len, result.stdout.splitlines()[:-2])) <= 80


@pytest.mark.parametrize("game", ["octo", "one-o-five"])
def test_the_first_prompt_loads_no_server_library_and_octos_no_numpy(game):
    command = [sys.executable, "-X", "importtime", *COMMAND[1:], "play", game, "--players", "2"]
    result = subprocess.run(command, input="", capture_output=True, text=True)
    loaded = {line.rpartition("|")[2].strip() for line in result.stderr.splitlines()}
    assert {"click", "rich"} <= loaded
    assert loaded.isdisjoint({"pydantic", "fastapi", "asyncio", "sqlite3"})
    assert ("numpy" in loaded) == (game == "one-o-five")
