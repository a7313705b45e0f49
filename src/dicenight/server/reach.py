"""The addresses at which the server is reached, and the names that it answers to."""

import socket
from dataclasses import dataclass
from functools import cached_property
from ipaddress import ip_address
from urllib.parse import urlsplit

from dicenight.games.errors import SetupError, quote
from dicenight.server.network import USUAL_PORT, lan_address

LOOPBACK = "127.0.0.1"
EVERYWHERE = "0.0.0.0"


@dataclass(frozen=True)
class Reach:
    host: str = LOOPBACK
    port: int = USUAL_PORT
    public_url: str | None = None

    @property
    def own_url(self) -> str:
        """For a browser on this computer."""
        return self._url(LOOPBACK if self.host in (EVERYWHERE, "::") else self.host)

    def shared_url(self) -> str | None:
        """For other devices, if they can reach it. A laptop's address may change while it runs."""
        if self.public_url:
            return self.public_url
        host = lan_address() if self.host in (EVERYWHERE, "::") else self.host
        return None if host is None or _is_loopback(host) else self._url(host)

    def accepts_host(self, header: str) -> bool:
        """Another site can point its own name at this machine, but cannot forge an address."""
        try:
            name = (urlsplit(f"//{header}").hostname or "").rstrip(".")
            return name in self._names or bool(ip_address(name))
        except ValueError:
            return False

    def accepts_origin(self, origin: str, host: str) -> bool:
        public = "/".join((self.public_url or "").split("/")[:3])
        return origin.lower() in (f"http://{host.lower()}", public or None)

    @cached_property
    def _names(self) -> set[str | None]:
        machine = socket.gethostname().lower()
        short = machine.split(".")[0]
        public = urlsplit(self.public_url or "").hostname
        return {"localhost", self.host.lower(), machine, short, f"{short}.local", public}

    def _url(self, host: str) -> str:
        return f"http://{f'[{host}]' if ':' in host else host}:{self.port}/"


def public_url(text: str) -> str:
    """The address as a browser would write it, ending in a slash."""
    try:
        parts = urlsplit(text.strip())
        usual = {"http": 80, "https": 443}[parts.scheme]
        host = parts.netloc.lower().removesuffix(f":{usual}")
        if (
            parts.hostname
            and parts.port != 0
            and not (parts.query or parts.fragment or parts.username)
        ):
            return f"{parts.scheme}://{host.encode('idna').decode()}{parts.path.rstrip('/')}/"
    except (KeyError, ValueError):
        pass
    raise SetupError(f"write --public-url like https://dice.example.org, not {quote(text)}")


def _is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"
