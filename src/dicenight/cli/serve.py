"""`dicenight serve`: tables that any device can join."""

import io
import threading
import webbrowser
from contextlib import closing, suppress
from pathlib import Path

import click
import segno
from rich.text import Text

from dicenight.cli.common import data_option
from dicenight.cli.terminal import Terminal
from dicenight.games.errors import SetupError
from dicenight.server import database, network, reach, server
from dicenight.server.app import create_app
from dicenight.server.limits import MAX_TABLES
from dicenight.server.solver import Solver


@click.command()
@click.option("--lan", is_flag=True, help="Let phones on the home network join.")
@click.option("--host", metavar="ADDRESS", help="Listen here. Default: this computer only.")
@click.option(
    "--port",
    metavar="N",
    type=click.IntRange(0, 65535),
    help=f"Default: the first free one from {network.USUAL_PORT}.",
)
@click.option(
    "--public-url", metavar="URL", help="The address of a reverse proxy in front of this."
)
@data_option
@click.option(
    "--max-tables",
    metavar="N",
    type=click.IntRange(1),
    default=MAX_TABLES,
    help="The most to keep.",
)
@click.option("--no-browser", is_flag=True, help="Do not open a browser.")
def serve(
    lan: bool,
    host: str | None,
    port: int | None,
    public_url: str | None,
    data: Path,
    max_tables: int,
    no_browser: bool,
) -> None:
    """Play in a browser, on one screen or on everyone's phones."""
    if lan and host is not None:
        raise SetupError("give either --lan or --host, not both")
    host = reach.EVERYWHERE if lan else (host or reach.LOOPBACK).strip("[]")
    public_url = None if public_url is None else reach.public_url(public_url)
    with database.own(data), network.listen(host, port) as listening:
        where = reach.Reach(host, listening.getsockname()[1], public_url)

        def ready() -> None:
            with suppress(OSError):
                database.address_file(data).write_text(where.own_url, "utf-8")
            _announce(Terminal(), where, data)
            if not no_browser:
                threading.Thread(target=_open_browser, args=(where.own_url,), daemon=True).start()

        with closing(database.open_as_owner(data)) as connection, suppress(KeyboardInterrupt):
            solver = Solver()
            app = create_app(connection, where, solver, max_tables)
            server.run(app, listening, solver, proxied=public_url is not None, ready=ready)


def _open_browser(url: str) -> None:
    with suppress(webbrowser.Error):
        # A text browser would take over the terminal, and cannot show the table.
        if type(webbrowser.get()) not in (webbrowser.GenericBrowser, webbrowser.Elinks):
            webbrowser.open(url)


def _announce(terminal: Terminal, where: reach.Reach, data: Path) -> None:
    shared = where.shared_url()
    if shared:
        terminal.show("", *_qr_code(terminal, shared), "")
    terminal.say(f"Dice Night is open at {where.own_url}", "bold", wrap=False)
    if shared:
        terminal.say(f"Other devices: scan the code, or go to {shared}", "bold", wrap=False)
    elif where.host == reach.EVERYWHERE:
        terminal.say("This computer is on no network yet, so phones cannot join.")
    else:
        terminal.say("To let phones join, start it with --lan (or: make phones).")
    terminal.say(f"Every move is saved in {data}. Ctrl-C stops the server.", wrap=False)


def _qr_code(terminal: Terminal, url: str) -> list[Text]:
    """Light modules are the ones drawn, which suits a dark terminal if colours are off."""
    code, drawn = segno.make_qr(url), io.StringIO()
    if terminal.unicode:
        code.terminal(drawn, border=2, compact=True)
    else:
        code.save(drawn, "txt", border=2, dark="  ", light="##")
    lines = drawn.getvalue().splitlines()
    return [Text(line, "bright_white on black", no_wrap=True) for line in lines]
