"""WebKitGTK, which has Safari's engine, driven over WebDriver on a virtual screen."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import httpx

from testbed.processes import free_port, program
from testbed.webdriver import click_at, running


class WebKit:
    def __init__(self, driver: httpx.Client) -> None:
        self._driver = driver
        self._session = "/session"
        self._session += "/" + self._call("", capabilities={})["sessionId"]

    def open(self, url: str) -> None:
        self._call("/url", url=url)

    def evaluate(self, expression: str) -> Any:  # noqa: ANN401 (JSON)
        return self._call("/execute/sync", script=f"return {expression}", args=[])

    def click(self, x: int, y: int) -> None:
        self._call("/actions", actions=click_at(x, y))

    def _call(self, route: str, **params: object) -> Any:  # noqa: ANN401 (JSON)
        reply = self._driver.post(self._session + route, json=params)
        if not reply.is_success:
            raise RuntimeError(f"{route}: {reply.text}")
        return reply.json()["value"]


@contextmanager
def webkit(folder: Path) -> Iterator[WebKit]:
    path, port = program("WebKitWebDriver", "webkit2gtk-driver"), free_port()
    command = [program("xvfb-run", "xvfb"), "--auto-servernum", path, f"--port={port}"]
    with (
        # The virtual screen has no GPU, and painting through Mesa's stand-in crashes at random.
        running(command, folder, port, WEBKIT_SKIA_ENABLE_CPU_RENDERING="1"),
        httpx.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False, timeout=120) as driver,
    ):
        yield WebKit(driver)
