import io
import json
import os
import sys
from dataclasses import dataclass

import pytest
from hypothesis import settings

from dicenight.cli import main
from tests.serving import Server

# As the command does: NumPy's threads would only compete with the other tests.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test reads or writes the real data folder, or depends on the real terminal."""
    monkeypatch.setenv("DICENIGHT_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.setenv("PYTHONIOENCODING", "utf-8")
    for name in ("NO_COLOR", "FORCE_COLOR", "TTY_COMPATIBLE"):
        monkeypatch.delenv(name, raising=False)
    return tmp_path / "home"


@dataclass
class Result:
    status: int
    out: str
    err: str

    @property
    def json(self):
        assert self.status == 0, self.err
        return json.loads(self.out)

    @property
    def words(self):
        """The output with its line breaks and padding folded."""
        return " ".join(self.out.split())

    def refused(self, cause):
        assert self.status == 2
        assert cause in self.err
        assert "Traceback" not in self.err
        return True


@pytest.fixture
def run(monkeypatch, capsys):
    """Run the command in this process, with `typed` lines on standard input."""

    def run(*arguments, typed=()):
        data = typed if isinstance(typed, bytes) else "".join(f"{t}\n" for t in typed).encode()
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data), encoding="utf-8"))
        monkeypatch.setattr(sys, "argv", ["dicenight", *map(str, arguments)])
        with pytest.raises(SystemExit) as stop:
            main()
        return Result(stop.value.code or 0, *capsys.readouterr())

    return run


@pytest.fixture
def saved(tmp_path):
    """Write a record file from the fields that differ from a plain two-player Octo game."""

    def saved(*moves, **fields):
        path = tmp_path / "game.json"
        record = {
            "format": 1,
            "game": "octo",
            "players": [{"name": "Red"}, {"name": "Blue"}],
            "first": 0,
            "moves": moves,
        }
        path.write_text(json.dumps(record | fields))
        return path

    return saved


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """Shared by the tests that leave it running."""
    server = Server(tmp_path_factory.mktemp("server"))
    yield server
    server.kill()


@pytest.fixture
def own_server(tmp_path):
    """Start a server that this test may kill, with its own flags and data."""
    started = []

    def start(*flags, **options):
        started.append(Server(tmp_path / f"server{len(started)}", *flags, **options))
        return started[-1]

    yield start
    for server in started:
        server.kill()
