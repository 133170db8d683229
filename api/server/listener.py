"""The listening socket, and the addresses at which people can reach it."""

import socket
import sys
from contextlib import suppress
from ipaddress import ip_address

from api.server.settings import BadSetting

_UNREAD_BYTES = 64 * 1024
_UNREAD_MILLISECONDS = 60_000


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, dualstack_ipv6=host == "::")
    except OSError as error:
        cause = (error.strerror or str(error)).partition(" (")[0]
        raise BadSetting(
            f"Cannot listen on {host} port {port}: {cause}. Try another --host or --port."
        ) from None
    # Accepted sockets inherit these. asyncio would leave Nagle's delay on for this listener's.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    # Left alone, the kernel would keep megabytes for each peer that does not read.
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _UNREAD_BYTES)
    if sys.platform == "linux":
        # Closing waits for the peer to read what is left. This ends one that never will.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, _UNREAD_MILLISECONDS)
    return listener


def addresses(listener: socket.socket, root_path: str) -> dict[str, str]:
    host, port = listener.getsockname()[:2]
    hosts = {"url": host}
    if ip_address(host).is_unspecified:
        hosts = {"url": "127.0.0.1", "url_for_friends": _address_on_the_network()}
    return {
        name: f"http://{f'[{each}]' if ':' in each else each}:{port}{root_path}/"
        for name, each in hosts.items()
    }


def _address_on_the_network() -> str:
    with suppress(OSError):
        for address in socket.gethostbyname_ex(socket.gethostname())[2]:
            if not ip_address(address).is_loopback:
                return address
    return f"{socket.gethostname().partition('.')[0]}.local"


def allow_many_sockets() -> None:
    """The usual soft limit of 1,024 open files would be 1,024 players."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 65_536 if hard == resource.RLIM_INFINITY else hard
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
