"""Other versions of the built site, made in a moment by editing its files as a build would."""

import base64
import hashlib
from fnmatch import fnmatch

WORKER = "service-worker.js"


def version(files):
    """The name of the page's folder."""
    return next(name.split("/")[0] for name in files if name.startswith("page-"))


def _integrity(content):
    return base64.b64encode(hashlib.sha256(content).digest())


def _short_hash(content):
    return hashlib.sha256(b"%d:" % len(content) + content).hexdigest()[:12].encode()


def _edited(files, edit):
    """The service worker is given each file's new hashes."""
    after = {name: edit(name, content) for name, content in files.items()}
    for name, content in files.items():
        for digest in (_integrity, _short_hash) if "/" not in name else (_integrity,):
            after[WORKER] = after[WORKER].replace(digest(content), digest(after[name]))
    return after


def with_prefix(files, pattern, text):
    """The same site, but these files start with `text`. It can still be kept off line."""
    return _edited(files, lambda name, old: text.encode() + old if fnmatch(name, pattern) else old)


def renamed(files, old, new):
    edited = _edited(files, lambda _, content: content.replace(old.encode(), new.encode()))
    return {name.replace(old, new): content for name, content in edited.items()}


def next_version(files):
    """A new page and new workers, with the same Python."""
    newer = renamed(files, version(files), f"{version(files)}1")
    return renamed(newer, "table-worker-", "table-worker-1")
