"""Serves site/ to this computer alone, and opens it."""

import argparse
import sys
import webbrowser
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

SITE = Path(__file__).parents[2] / "site"
# A browser keeps games by address, so the port is the same every time.
USUAL_PORT = 8205


class Handler(SimpleHTTPRequestHandler):
    # Windows can have another type for scripts in its registry.
    extensions_map = SimpleHTTPRequestHandler.extensions_map | {".js": "text/javascript"}

    def log_message(self, format: str, *args: object) -> None:
        """Requests are not worth printing."""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--port", type=int, default=USUAL_PORT, help="0 picks a free one")
    parser.add_argument("--no-browser", action="store_true")
    options = parser.parse_args()
    try:
        server = ThreadingHTTPServer(("127.0.0.1", options.port), partial(Handler, directory=SITE))
    except (OSError, OverflowError) as error:
        sys.exit(f'Cannot use port {options.port} ({error}). Try: make pocket ARGS="--port 0"')
    address = f"http://127.0.0.1:{server.server_port}/"
    print(f"The pocket edition is at {address} (Ctrl-C stops this).", flush=True)
    if not options.no_browser:
        webbrowser.open(address)
    with server, suppress(KeyboardInterrupt):
        server.serve_forever()


if __name__ == "__main__":
    main()
