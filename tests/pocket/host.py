"""A static host on loopback, with no special headers, whose files a test may alter."""

import hashlib
import mimetypes
import threading
from contextlib import suppress
from fnmatch import fnmatch
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import urlsplit

SITE = Path(__file__).parents[2] / "site"


def read_site(folder=SITE):
    """Each file's bytes, by its path in the site."""
    assert (folder / "index.html").exists(), "run `make site` first"
    found = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in found}


class Host:
    """Serves `files` in a sub-folder, at `url`. Patterns are like "workers/table-worker-*.js"."""

    def __init__(self, files=None, folder="games/dice"):
        self.folder, self.port, self.server = folder, 0, None
        self.folders = {folder: read_site() if files is None else files}
        self.changes, self.cuts = {}, set()
        # The path of each request, and of each that was answered with a file's bytes.
        self.asked, self.sent = [], []
        self.start()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}/{self.folder}"

    @property
    def files(self):
        return self.folders[self.folder]

    def publish(self, files, folder=None):
        """Another version in place of this one, or another copy in its own folder."""
        self.folders[folder or self.folder] = files

    def replace(self, pattern, content):
        """With bytes, a function of the file's own bytes, or None for "not found"."""
        assert any(fnmatch(name, pattern) for name in self.files), f"no file is like {pattern}"
        self.changes[pattern] = content if callable(content) else lambda _: content

    def prefix(self, pattern, text):
        """The service worker will refuse a changed file. See `versions.with_prefix` for that."""
        self.replace(pattern, lambda content: text.encode() + content)

    def cut_off(self, pattern):
        """The connection breaks half way through these files."""
        self.cuts.add(pattern)

    def mend(self):
        self.changes, self.cuts = {}, set()

    def start(self):
        """At the same address as before, if it has been stopped."""
        self.server = ThreadingHTTPServer(("127.0.0.1", self.port), _Handler)
        self.server.host, self.port = self, self.server.server_port
        threading.Thread(target=self.server.serve_forever, args=[0.02], daemon=True).start()

    def stop(self):
        if self.server:
            self.server.shutdown()
            self.server.server_close()
            self.server = None

    def find(self, path):
        """The file's name within its site, and what to send for it, which may be None."""
        folder = max((f for f in self.folders if path.startswith(f"/{f}/")), key=len, default=None)
        name = path.removeprefix(f"/{folder}/") or "index.html"
        content = self.folders.get(folder, {}).get(name)
        for pattern, change in list(self.changes.items()):
            if content is not None and fnmatch(name, pattern):
                content = change(content)
        return name, content


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        host, path = self.server.host, urlsplit(self.path).path
        host.asked.append(path)
        name, content = host.find(path)
        with suppress(ConnectionError):
            if content is None:
                self.send_error(404)
            else:
                self._send(host, path, name, content)

    def _send(self, host, path, name, content):
        tag = f'"{hashlib.sha1(content).hexdigest()}"'
        unchanged = self.headers["If-None-Match"] == tag
        self.send_response(304 if unchanged else 200)
        self.send_header("ETag", tag)
        if unchanged:
            self.end_headers()
            return
        kind = mimetypes.guess_type(name)[0] or "application/octet-stream"
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        host.sent.append(path)
        cut = any(fnmatch(name, pattern) for pattern in host.cuts)
        self.wfile.write(content[: len(content) // 2] if cut else content)

    def log_message(self, *_):
        pass
