"""The system's Firefox, driven over WebDriver BiDi, since Playwright needs a build of its own."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from typing import Any

from websockets.sync.client import ClientConnection, connect

from testbed.processes import free_port, program
from testbed.webdriver import click_at, running

_PREFERENCES = {
    "network.dns.disabled": True,  # which keeps it off the network
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "intl.accept_languages": "en",
    "ui.prefersReducedMotion": 1,
}


class Firefox:
    def __init__(self, line: ClientConnection) -> None:
        self._line = line
        self._ids = count()
        self._call("session.new", capabilities={})
        self._tab = self._call("browsingContext.create", type="tab")["context"]

    def open(self, url: str) -> None:
        self._call("browsingContext.navigate", context=self._tab, url=url, wait="complete")

    def evaluate(self, expression: str) -> Any:  # noqa: ANN401 (JSON)
        reply = self._call(
            "script.evaluate",
            expression=f"JSON.stringify(({expression}) ?? null)",
            target={"context": self._tab},
            awaitPromise=False,
        )
        return json.loads(reply["result"]["value"])

    def click(self, x: int, y: int) -> None:
        self._call("input.performActions", context=self._tab, actions=click_at(x, y))

    def _call(self, method: str, **params: object) -> dict[str, Any]:
        self._line.send(json.dumps({"id": next(self._ids), "method": method, "params": params}))
        reply = json.loads(self._line.recv(120))
        if reply["type"] != "success" or reply["result"].get("type") == "exception":
            raise RuntimeError(f"{method}: {reply}")
        return dict(reply["result"])


@contextmanager
def firefox(folder: Path) -> Iterator[Firefox]:
    path, port = program("firefox-esr", "firefox-esr"), free_port()
    settings = (f'user_pref("{name}", {json.dumps(to)});\n' for name, to in _PREFERENCES.items())
    (folder / "user.js").write_text("".join(settings))
    command = [path, "--headless", "--no-remote", "--profile", str(folder)]
    with (
        running([*command, "--remote-debugging-port", str(port)], folder, port),
        connect(
            f"ws://127.0.0.1:{port}/session", proxy=None, open_timeout=60, ping_interval=None
        ) as line,
    ):
        yield Firefox(line)
