"""Caddy in front of one node, on the shipped Caddyfile, with its local certificate."""

import os
import socket
import ssl
import subprocess
from pathlib import Path
from typing import Self

from testbed.node import Node
from testbed.processes import free_port, program, wait_until

_CADDYFILE = Path(__file__).parent.parent / "deploy" / "Caddyfile"
_ON_LOOPBACK = """{
    admin off
    default_bind 127.0.0.1
    skip_install_trust
    auto_https disable_redirects
"""


class Caddy:
    """A context manager. Clients must trust `tls`."""

    tls: ssl.SSLContext

    def __init__(self, node: Node, folder: Path) -> None:
        self._program = program("caddy", "caddy")
        self.port = free_port()
        self.url, self.ws_url = f"https://localhost:{self.port}", f"wss://localhost:{self.port}"
        self.log_path = folder / "caddy.log"
        self._folder = folder
        text = _CADDYFILE.read_text().replace("\n{\n", f"\n{_ON_LOOPBACK}", 1)
        text = text.replace("cards.example.org {", f"localhost:{self.port} {{")
        (folder / "Caddyfile").write_text(text.replace(":8000", f":{node.port}"))

    def __enter__(self) -> Self:
        homes = dict.fromkeys(("XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(self._folder))
        with self.log_path.open("ab") as log:
            self._process = subprocess.Popen(
                [self._program, "run"], cwd=self._folder, env=os.environ | homes, stderr=log
            )
        wait_until(self._has_its_certificate, "Caddy")
        return self

    def __exit__(self, *_: object) -> None:
        self._process.kill()
        self._process.wait()

    def _has_its_certificate(self) -> bool:
        if self._process.poll() is not None:
            raise RuntimeError(f"Caddy ended:\n{self.log_path.read_text()}")
        try:
            self.tls = ssl.create_default_context(
                cafile=self._folder / "caddy/pki/authorities/local/root.crt"
            )
            with socket.create_connection(("127.0.0.1", self.port)) as plain:
                self.tls.wrap_socket(plain, server_hostname="localhost").close()
        except OSError:
            return False
        return True
