"""However the command is cut short, it ends with no traceback."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals and descriptors")

# Starts the command as its installed script does, and presses Ctrl-C as one module is imported.
PRESS_CTRL_C = """
import signal, sys
signal.signal(signal.SIGINT, signal.default_int_handler)
module = sys.argv.pop(1)
def press(event, arguments):
    if event == "import" and arguments[0] == module:
        signal.raise_signal(signal.SIGINT)
sys.addaudithook(press)
from dicenight.cli import main
main()
"""


@pytest.mark.parametrize("module", ["click", "rich.console", "dicenight.games", "numpy"])
def test_ctrl_c_while_it_is_starting_ends_it_quietly(module):
    command = [sys.executable, "-c", PRESS_CTRL_C, module, "odds", "--roll", "12234555"]
    result = subprocess.run(command, capture_output=True)
    assert (result.returncode, result.stderr, result.stdout) == (128 + signal.SIGINT, b"", b"")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
@pytest.mark.parametrize("arguments", ["--help", "--version", "rules", "replay - --json"])
@pytest.mark.parametrize("unbuffered", ["", "1"])
def test_output_to_a_full_disk_is_one_plain_error(saved, arguments, unbuffered):
    with Path("/dev/full").open("w") as full:
        result = subprocess.run(
            [sys.executable, "-m", "dicenight", *arguments.split()],
            input=saved().read_bytes(),
            env=os.environ | {"PYTHONUNBUFFERED": unbuffered},
            stdout=full,
            stderr=subprocess.PIPE,
        )
    assert (result.returncode, result.stderr) == (2, b"dicenight: no space left on device\n")


def test_a_closed_output_is_no_error():
    command = [sys.executable, "-m", "dicenight", "rules"]
    result = subprocess.run(command, stderr=subprocess.PIPE, preexec_fn=lambda: os.close(1))
    assert (result.returncode, result.stderr) == (0, b"")
