"""`bussa decks` and `bussa grade`, on programs such as students write."""

import os
import subprocess
import sys

import psutil
import pytest

BUSSA = [sys.executable, "-m", "api"]
PYTHON = [sys.executable, "-S"]
RIGHT = """
points = {"Rossa": 5, "Verde": 3, "Gialla": 1}
cards = open("mazzo.txt").read().split()
scores, table = [0, 0], 0
def show():
    print(f"Punteggio giocatore 1: {scores[0]}\\nPunteggio giocatore 2: {scores[1]}\\n")
show()
for number, (one, two) in enumerate(zip(cards[::2], cards[1::2]), start=1):
    print(f"Mano n. {number}\\nCarta giocatore 1: {one}\\nCarta giocatore 2: {two}")
    table += points[one] + points[two]
    if one == two:
        print("Risultato: Pareggio")
    else:
        winner = int(points[two] > points[one])
        print(f"Risultato: Vince la mano il giocatore {winner + 1}")
        scores[winner], table = scores[winner] + table, 0
    show()
if scores[0] == scores[1]:
    print("Patta!")
else:
    print(f"Vince il giocatore {scores.index(max(scores)) + 1} con {max(scores)} punti.")
"""
WITH_A_CHILD = """
import subprocess, sys, time
child = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(100)"])
with open(sys.argv[1], "w") as pids:
    print(child.pid, file=pids)
"""


@pytest.fixture
def bussa(tmp_path):
    def run(*words, **options):
        captured = {"capture_output": True, "text": True, "timeout": 100}
        return subprocess.run([*BUSSA, *words], cwd=tmp_path, **captured, **options)

    return run


@pytest.fixture
def grade(bussa, tmp_path):
    """The folder `one` holds a single deck."""
    (tmp_path / "one").mkdir()
    (tmp_path / "one/short.txt").write_text("Rossa\nGialla\n")

    def run(source, *flags, arguments=(), **options):
        (tmp_path / "program.py").write_text(source)
        return bussa("grade", *flags, "--", *PYTHON, "program.py", *arguments, **options)

    return run


def contents(folder):
    return {path.name: path.read_text() for path in sorted(folder.iterdir())}


def has_ended(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_decks_writes_twenty_decks_each_with_its_transcript(bussa, tmp_path):
    assert bussa("decks", "a/b").returncode == 0
    files = contents(tmp_path / "a/b")
    assert len(files) == 40
    played = bussa("dinosauri", "a/b/03-draw.txt")
    assert (played.stdout, played.stderr) == (files["03-draw.out"], "")


def test_the_seed_settles_the_decks_whatever_their_count_and_spelling(bussa, tmp_path):
    bussa("decks", "a", "--seed", "x", "--count", "2")
    bussa("decks", "b", "--seed", "x", "--count", "3", "--rosso")
    a, b = contents(tmp_path / "a"), contents(tmp_path / "b")
    deck, masculine = a["02-player-2-wins.txt"], b["02-player-2-wins.txt"]
    assert (len(a), len(b)) == (4, 6)
    assert masculine == deck.replace("Rossa", "Rosso").replace("Gialla", "Giallo")


def test_decks_overwrites_nothing_that_differs(bussa, tmp_path):
    assert [bussa("decks", "a").returncode for _ in range(2)] == [0, 0]
    before = contents(tmp_path / "a")
    done = bussa("decks", "a", "--seed", "other")
    assert (done.returncode, contents(tmp_path / "a")) == (1, before)
    assert "exists and would change" in done.stderr


def test_a_right_program_passes_by_a_relative_path_whatever_deck_lies_beside_it(grade, tmp_path):
    (tmp_path / "mazzo.txt").write_text("Blu")
    source = "import sys" + RIGHT.replace('"mazzo.txt"', "sys.argv[1]")
    done = grade(source, arguments=["./mazzo.txt"])
    assert done.returncode == 0
    assert done.stdout.startswith("This is no sandbox")
    assert done.stdout.endswith("[20/20] 20-shuffled.txt: ok\n\n20 of 20 decks agree.\n")


def test_an_executable_runs_by_a_relative_path(grade, bussa, tmp_path):
    (tmp_path / "a.out").write_text(f"#!{sys.executable}{RIGHT}")
    (tmp_path / "a.out").chmod(0o755)
    assert bussa("grade", "--decks", "one", "--", "./a.out").returncode == 0


def test_a_program_for_the_masculine_spelling_is_told_of_its_option(grade):
    source = RIGHT.replace("Rossa", "Rosso").replace("Gialla", "Giallo")
    assert "add --rosso" in grade(source).stdout
    assert grade(source, "--rosso").returncode == 0


def test_a_failure_gives_the_deck_the_hand_the_line_and_the_rule(grade):
    done = grade(RIGHT.replace('3, "Gialla": 1', '1, "Gialla": 3'), "--decks", "one")
    assert done.returncode == 1
    assert done.stdout.splitlines()[1:] == [
        "[1/1] short.txt: FAILED",
        "    In hand 1 (Rossa against Gialla), line 8 of the output:",
        "    expected: Punteggio giocatore 1: 6",
        "    got:      Punteggio giocatore 1: 8",
        "    rule:     A hand's winner scores both cards, once: Rossa 5, Verde 3, Gialla 1.",
        "",
        "0 of 1 decks agree.",
    ]


@pytest.mark.parametrize(
    ("right", "wrong", "rule"),
    [
        ("scores[0] == scores[1]", "False", "Equal scores are a draw"),
        ("table +=", "table =", "also scores all that ties left"),
        ("if scores[0] ==", "scores[0] += table\nif scores[0] ==", "go to nobody"),
    ],
)
def test_the_decks_catch_a_rare_bug(grade, right, wrong, rule):
    done = grade(RIGHT.replace(right, wrong))
    assert done.returncode == 1
    assert rule in done.stdout


@pytest.mark.parametrize(
    ("source", "report"),
    [
        (RIGHT + "1 / 0", "stderr:   ZeroDivisionError"),
        ("input()", "stderr:   EOFError"),
        ("import os; os.abort()", "Crashed with signal 6"),
        ("while True: print('x' * 999)", "Stopped after printing 4 MiB"),
        ("import sys\nwhile True: sys.stderr.write('x' * 999)", "Stopped after printing 4 MiB"),
        ("", "Before the first hand, the output ends"),
        (r"import os; os.write(1, b'\x1b[2J\xff\xc3\xa8')", r"got:      \x1b[2J\ufffd\xe8"),
        (r"import sys; sys.exit('\x1b[2J')", r"stderr:   \x1b[2J"),
    ],
    ids=["exception", "input", "signal", "stdout", "stderr", "silence", "escape", "escaped error"],
)
def test_a_program_that_goes_wrong_gets_a_short_plain_report(grade, source, report):
    done = grade(source, "--decks", "one", env=os.environ | {"PYTHONIOENCODING": "ascii"})
    assert (done.returncode, done.stderr) == (1, "")
    assert report in done.stdout
    assert len(done.stdout) < 2000


def test_an_endless_loop_is_stopped_and_after_three_the_rest_are_not_run(grade):
    done = grade("while True: pass", "--timeout", "0.1")
    assert (done.returncode, done.stdout.count("Stopped after 0.1 s")) == (1, 3)
    assert "not run" in done.stdout


def test_a_child_that_the_program_leaves_behind_is_ended(grade, tmp_path):
    pids = tmp_path / "pids"
    assert grade(WITH_A_CHILD + RIGHT, "--decks", "one", arguments=[pids]).returncode == 0
    assert has_ended(int(pids.read_text()))


def test_stopping_grade_ends_the_programs_whole_group(tmp_path):
    os.mkfifo(pids := tmp_path / "pids")
    program = [*PYTHON, "-c", WITH_A_CHILD + "time.sleep(100)", pids]
    with subprocess.Popen([*BUSSA, "grade", "--timeout", "100", "--", *program]) as grading:
        child = psutil.Process(int(pids.read_text()))
        group = [child, child.parent()]
        grading.terminate()
    psutil.wait_procs(group, timeout=5)
    assert grading.returncode == 130
    assert all(has_ended(process.pid) for process in group)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("-- ./missing", "cannot run ./missing: No such file"),
        ("--decks missing -- true", "cannot read missing: No such file"),
        ("--decks . -- true", "has no .txt file"),
        ("--decks bad -- true", 'a.txt: On line 2, "Verdi" is not a card'),
        ("--timeout nan -- true", "not a number of seconds"),
    ],
)
def test_what_cannot_be_graded_is_told_apart_from_a_wrong_program(bussa, tmp_path, words, cause):
    (tmp_path / "bad").mkdir()
    (tmp_path / "bad/a.txt").write_text("Rossa\nVerdi\n")
    done = bussa("grade", *words.split())
    assert done.returncode == 2
    assert cause in done.stderr
