"""nginx in front of one or two nodes, on the configuration that docker-compose.yml uses."""

import os
import socket
import subprocess
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Self

from testbed.node import Node
from testbed.processes import free_port, program, wait_until

_TEMPLATE = Path(__file__).parent.parent / "deploy" / "nginx.conf.template"
_SCRATCH = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


class Nginx:
    """A context manager. For a sub-path, give the nodes the same one as `--root-path`."""

    def __init__(self, nodes: Sequence[Node], root_path: str = "") -> None:
        self._program = program("nginx", "nginx", "/usr/sbin")
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}{root_path}"
        self.ws_url = f"ws://127.0.0.1:{self.port}{root_path}"
        self._variables = {
            "BUSSA_NODE_1": f"127.0.0.1:{nodes[0].port}",
            "BUSSA_NODE_2": f"127.0.0.1:{nodes[-1].port}",
            "BUSSA_LISTEN": f"127.0.0.1:{self.port}",
            "BUSSA_ROOT_PATH": root_path,
        }

    def __enter__(self) -> Self:
        self._folder = tempfile.TemporaryDirectory(prefix="bussa-nginx-")
        folder = Path(self._folder.name)
        (folder / "nginx.conf").write_text(self._configuration())
        command = [self._program, "-p", str(folder), "-c", "nginx.conf", "-e", "stderr"]
        self.log_path = folder / "log"
        with self.log_path.open("ab") as log:
            self._process = subprocess.Popen(command, stderr=log)
        wait_until(self._listening, "nginx")
        return self

    def __exit__(self, *_: object) -> None:
        self._process.terminate()
        self._process.wait()
        self._folder.cleanup()

    def _configuration(self) -> str:
        site = _TEMPLATE.read_text()
        for name, value in self._variables.items():
            site = site.replace(f"${{{name}}}", value)
        scratch = "".join(f"{kind}_temp_path {kind};\n" for kind in _SCRATCH)
        process = "daemon off; pid nginx.pid; " + ("user root;\n" if os.geteuid() == 0 else "\n")
        return process + site.replace("\nhttp {\n", f"\nhttp {{\n{scratch}")

    def _listening(self) -> bool:
        if self._process.poll() is not None:
            raise RuntimeError(f"nginx ended:\n{self.log_path.read_text()}")
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0
