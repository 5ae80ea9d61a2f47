"""This machine's names and addresses. Nothing here sends a packet."""

import socket
from contextlib import suppress
from ipaddress import ip_address

from ifaddr import get_adapters

_VIRTUAL = ("docker", "br-", "bridge", "veth", "virbr", "vmnet", "vboxnet", "tun", "utun", "wg")


def lan_addresses() -> list[str]:
    """The IPv4 addresses that other devices may reach, the likeliest first."""
    ranked = {
        address: (interface.startswith(_VIRTUAL), not parsed.is_private, parsed.packed[0] != 192)
        for interface, address in _interfaces()
        if not ((parsed := ip_address(address)).is_loopback or parsed.is_link_local)
    }
    return sorted(ranked, key=ranked.__getitem__)


def _interfaces() -> list[tuple[str, str]]:
    pairs = ((adapter.nice_name, ip.ip) for adapter in get_adapters() for ip in adapter.ips)
    return [(name, address) for name, address in pairs if isinstance(address, str)]


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def is_ours(host: str) -> bool:
    """Any address will do, since only a name can be rebound to this machine by another site."""
    with suppress(ValueError):
        return bool(ip_address(host))
    name = socket.gethostname().lower()
    return host in ("localhost", name, f"{name.partition('.')[0]}.local")
