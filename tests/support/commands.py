import subprocess
import sys


def bussa(*words, **options):
    command = [sys.executable, "-m", "api", *map(str, words)]
    return subprocess.run(
        command, capture_output=True, text=True, timeout=60, check=False, **options
    )
