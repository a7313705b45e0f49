import errno
import os
import subprocess
import sys
import time
from pathlib import Path

import pytest

from dicenight.atomic import write_atomically

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs links and permissions")


@pytest.fixture
def good(tmp_path):
    path = tmp_path / "game.json"
    path.write_bytes(b"good")
    return path


def test_a_full_disk_leaves_the_last_good_file_and_no_litter(good, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(OSError, match="No space"):
        write_atomically(good, b"new")
    assert (good.read_bytes(), list(good.parent.iterdir())) == (b"good", [good])


@pytest.fixture
def scanner(monkeypatch):
    """A stand-in for Windows: each rename fails with the next of these errors, if any is left."""
    errors, rename = [], Path.replace

    def replace(draft, target):
        if not errors:
            return rename(draft, target)
        error = PermissionError(errno.EACCES, "Access is denied", str(draft))
        error.winerror = errors.pop(0)
        raise error

    monkeypatch.setattr(Path, "replace", replace)
    monkeypatch.setattr(time, "sleep", lambda _: None)
    return errors


def test_a_rename_is_tried_again_while_a_scanner_holds_the_file(good, scanner):
    scanner += [5, 32, 5]
    write_atomically(good, b"new")
    assert (good.read_bytes(), list(good.parent.iterdir())) == (b"new", [good])


@pytest.mark.parametrize("errors", [[32] * 100, [19], [None]])
def test_a_hold_that_lasts_or_any_other_error_is_reported(good, scanner, errors):
    scanner += errors
    with pytest.raises(PermissionError) as error:
        write_atomically(good, b"new")
    assert Path(error.value.filename).name == good.name
    assert (good.read_bytes(), list(good.parent.iterdir())) == (b"good", [good])


def test_a_kill_in_mid_save_leaves_the_last_good_file(good):
    script = (
        "import os, sys, pathlib; from dicenight.atomic import write_atomically;"
        "os.fsync = lambda _: os._exit(9); write_atomically(pathlib.Path(sys.argv[1]), b'new')"
    )
    assert subprocess.run([sys.executable, "-c", script, good]).returncode == 9
    assert good.read_bytes() == b"good"


@posix_only
def test_links_and_permissions_survive(good):
    link = good.with_name("link.json")
    link.symlink_to(good)
    good.chmod(0o600)
    write_atomically(link, b"new")
    assert (link.is_symlink(), good.read_bytes(), good.stat().st_mode & 0o777) == (
        True,
        b"new",
        0o600,
    )


@posix_only
def test_only_an_ordinary_file_is_replaced(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with pytest.raises(OSError, match="Not an ordinary file"):
        write_atomically(tmp_path / "pipe", b"new")


def test_an_error_names_the_file_and_not_its_draft(tmp_path):
    with pytest.raises(FileNotFoundError) as error:
        write_atomically(tmp_path / "missing" / "game.json", b"new")
    assert error.value.filename == str(tmp_path / "missing" / "game.json")
