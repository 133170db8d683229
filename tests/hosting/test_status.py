import re
from importlib.metadata import version
from pathlib import Path

from persistence.schema import latest_revision
from tests.support.client import host, mid_hand, pair
from tests.support.commands import bussa
from tests.support.databases import is_sqlite, match_id, script, sql


def status(database):
    done = bussa("status", "--database", database)
    assert done.returncode == 0, done.stderr
    return re.sub(r"\d\d:\d\d ", "HH:MM", done.stdout).splitlines()


def test_it_says_who_is_online_and_what_was_played_today(start_node, database):
    node = start_node(database)
    yesterdays = host(node, "Old")
    pair(node)[0].play("resign")
    mover, _ = mid_hand(node)
    sql(database, "UPDATE matches SET created_at = created_at + 600")  # midnight may be near
    sql(database, f"UPDATE matches SET created_at = 0 WHERE id = {match_id(yesterdays)}")
    with mover.socket() as socket, mover.spectator().socket():
        socket.next("company", spectators=1)
        lines = status(database)
    assert lines[0] == f"Version:  {version('bussa')}"
    assert lines[2:] == [
        f"Schema:   {latest_revision()}, up to date",
        "Nodes:    1 running",
        "Online:   1 playing, 1 watching",
        f"  {('Ada', 'Bo')[mover.seat]}",
        "Today:    1 finished, 1 playing, 0 waiting for a player",
        "  HH:MM Ada v Bo: playing",
        "  HH:MM Ada v Bo: Bo won",
    ]
    node.stop()
    assert status(database)[3:5] == ["Nodes:    0 running", "Online:   0 playing, 0 watching"]


def test_a_table_that_was_called_off_does_not_count_as_finished(start_node, database):
    assert host(start_node(database)).request("DELETE").status_code == 204
    sql(database, "UPDATE matches SET created_at = created_at + 600")  # midnight may be near
    assert status(database)[-2:] == [
        "Today:    0 finished, 0 playing, 0 waiting for a player, 1 ended with no winner",
        "  HH:MM Ada: ended with no winner",
    ]


def test_it_leaves_an_older_database_as_it_is(database):
    dump = f"persistence/dumps/v1.{'sqlite' if is_sqlite(database) else 'postgres'}.sql"
    script(database, (Path(__file__).parents[1] / dump).read_text())
    assert status(database)[-1].startswith("Schema:   1. Starting the server will upgrade it")
    assert sql(database, "SELECT * FROM alembic_version") == ["1"]
