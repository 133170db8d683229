import os
import subprocess
import sys
import zipfile
from pathlib import Path

from testbed.node import Node
from tests.support.client import finish, http, pair

ROOT = Path(__file__).parents[2]


def test_the_wheel_serves_its_page_and_migrates_outside_the_checkout(tmp_path, monkeypatch):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    installed = tmp_path / "installed"
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(installed)
    for package in ("api", "bots", "domain", "migrations", "persistence"):
        for source in (ROOT / package).rglob("*"):
            if source.is_file() and source.suffix not in (".pyc", ".ts"):  # those are generated
                assert (installed / source.relative_to(ROOT)).exists()
    assert (installed / "api" / "py.typed").exists()

    (installed / "api" / "web" / "proof.txt").write_text("from the wheel")
    monkeypatch.chdir(tmp_path)
    with Node("sqlite:///bussa.db", tmp_path, {"PYTHONPATH": os.fspath(installed)}) as node:
        assert http.get(f"{node.url}/static/proof.txt").text == "from the wheel"
        assert "<html" in http.get(node.url).text
        assert finish(*pair(node, lives=1))["phase"] == "finished"
