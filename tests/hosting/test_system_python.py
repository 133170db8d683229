"""The steps for Debian use its own Python, whose `re` has faults that later releases have not."""

import json
import subprocess
from pathlib import Path
from random import Random

import pytest

from domain.dinosauri.words import words_of
from testbed.processes import program

PIECES = ["Rossa", "verde", "R", "oss", "0", "12", "#", "?", " ", ",", "ª", "é", "\u0301", "//"]
SPLIT = """
import json, sys
from domain.dinosauri.words import words_of
json.dump([[word.text for word in words_of(line, 1)] for line in json.load(sys.stdin)], sys.stdout)
"""


def test_a_deck_has_the_same_words_under_the_systems_python():
    python = program("python3", "python3", "/usr/bin")
    if subprocess.run(
        [python, "-c", "import sys; sys.exit(sys.version_info < (3, 11))"]
    ).returncode:
        pytest.skip("the system's Python is too old to run Bussa")
    random = Random(1)
    lines = ["".join(random.choices(PIECES, k=random.randint(1, 8))) for _ in range(2000)]
    split = subprocess.check_output(
        [python, "-B", "-c", SPLIT],
        input=json.dumps(lines),
        text=True,
        cwd=Path(__file__).parents[2],
    )
    assert json.loads(split) == [[word.text for word in words_of(line, 1)] for line in lines]
