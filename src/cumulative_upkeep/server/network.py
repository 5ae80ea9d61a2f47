"""This machine's names and addresses. Nothing here sends a packet."""

import socket
import struct
import sys
from contextlib import suppress
from ipaddress import ip_address

_SIOCGIFADDR = 0x8915 if sys.platform == "linux" else 0xC0206921  # The second is BSD's and macOS's.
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
    found: list[tuple[str, str]] = []
    if sys.platform == "win32":  # Windows answers for its own name from its list of adapters.
        with suppress(OSError):
            found = [("", address) for address in socket.gethostbyname_ex(socket.gethostname())[2]]
    else:
        from fcntl import ioctl

        with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as handle:
            for _, name in socket.if_nameindex():
                with suppress(OSError):  # It has no IPv4 address.
                    answer = ioctl(handle, _SIOCGIFADDR, struct.pack("256s", name.encode()[:15]))
                    found.append((name, socket.inet_ntoa(answer[20:24])))
    return found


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
