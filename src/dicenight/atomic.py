"""Replace a file all at once, or not at all."""

import errno
import os
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

# Windows refuses a rename while a virus scanner or an indexer has either file open, with
# ERROR_ACCESS_DENIED or ERROR_SHARING_VIOLATION. These are the seconds to wait before each retry.
_HELD_OPEN = (5, 32)
_RETRY_PAUSES = (0.01, 0.02, 0.05, 0.1, 0.2, 0.4, 0.8)


def write_atomically(path: Path, data: bytes) -> None:
    with replacing(path) as draft, draft.open("wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())


@contextmanager
def replacing(path: Path, mode: int = 0o666) -> Iterator[Path]:
    """An empty draft to fill and flush. It takes the file's name if the block ends well."""
    target = Path(os.path.realpath(path))
    existed = target.exists()
    # A rename would get past both of these, which a plain write respects.
    if existed and not target.is_file():
        raise OSError(errno.EINVAL, "Not an ordinary file", str(path))
    if existed and not os.access(target, os.W_OK):
        raise PermissionError(errno.EACCES, "The file is read-only", str(path))
    draft = target.with_name(f".{target.name[:40]}.{os.urandom(4).hex()}.tmp")
    try:
        draft.touch(mode, exist_ok=False)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None
    try:
        if existed:
            with suppress(OSError):  # Some file systems have no permissions.
                draft.chmod(target.stat().st_mode)
        yield draft
        _rename(draft, target)
    except BaseException:
        with suppress(OSError):
            draft.unlink()
        raise
    _flush_folder(target.parent)


def _rename(draft: Path, target: Path) -> None:
    for pause in (*_RETRY_PAUSES, None):
        try:
            draft.replace(target)
        except OSError as error:
            if pause is None or getattr(error, "winerror", None) not in _HELD_OPEN:
                raise OSError(error.errno, error.strerror, str(target)) from error
            time.sleep(pause)
        else:
            return


def _flush_folder(folder: Path) -> None:
    """Make the rename outlast a power cut. Windows cannot open a folder, and does not need to."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
