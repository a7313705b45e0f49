"""This computer's place on the network: a port to listen on, and its address at home."""

import errno
import os
import re
import socket
import sys
from ipaddress import IPv4Address

import ifaddr

from dicenight.games.errors import SetupError, quote

USUAL_PORT = 8105
PORTS_TRIED = 1000  # Windows reserves ports in runs of a hundred.

_WINDOWS = sys.platform == "win32"
# What Windows says of a port that it has reserved. Python may translate its 10013.
_RESERVED = (errno.EACCES, 10013)
# Adapters of containers, virtual machines and VPNs. Windows gives descriptions, not names.
_VIRTUAL = re.compile(
    "^(docker|br-|bridge|veth|virbr|lx[cd]br|podman|cni|vbox|vmnet|vmenet|vnic|feth"
    "|u?tun|tap|wg|tailscale|zt|ipsec|ppp)|virtual|vpn|tunnel"
)


def lan_address() -> str | None:
    """The likeliest address on the home network, found without sending anything."""
    found = [
        (adapter.nice_name.lower(), IPv4Address(entry.ip))
        for adapter in ifaddr.get_adapters()
        for entry in adapter.ips
        if isinstance(entry.ip, str)
    ]
    ranked = [
        (
            bool(_VIRTUAL.search(name)),
            not ip.is_private,
            ip.packed[0] != 192,
            str(ip),
        )
        for name, ip in found
        if not ip.is_loopback and not ip.is_link_local
    ]
    return min(ranked)[-1] if ranked else None


def listen(host: str, port: int | None) -> socket.socket:
    """A port that was asked for must be free. Otherwise the next free one will do."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    dual = host == "::" and socket.has_dualstack_ipv6()
    for candidate in range(USUAL_PORT, USUAL_PORT + PORTS_TRIED) if port is None else (port,):
        try:
            listening = socket.create_server(
                (host, candidate), family=family, backlog=2048, dualstack_ipv6=dual
            )
        except (OSError, TypeError) as error:
            number = getattr(error, "errno", None) or 0
            reserved = _WINDOWS and number in _RESERVED
            if number != errno.EADDRINUSE and not reserved:
                unknown = number <= 0 or number == errno.EADDRNOTAVAIL
                cause = (
                    "this computer has no such address" if unknown else os.strerror(number).lower()
                )
                raise SetupError(
                    f"cannot listen on {quote(host)}, port {candidate}: {cause}"
                ) from None
        else:
            # asyncio leaves this off for such a socket, and each reply then waits some 40 ms.
            listening.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            return listening
    cause = "reserved by Windows or another program" if reserved else "in use by another program"
    raise SetupError(f"port {candidate} is {cause}: choose another with --port")
