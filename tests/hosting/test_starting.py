import json
import os
import socket
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from api.server.listener import listen
from testbed.node import Node
from testbed.processes import free_port
from tests.support.client import finish, http, metric, mid_hand, pair
from tests.support.databases import is_sqlite, path_of, sql


def refused(*args, **env):
    """What a server says that will not start."""
    command = [sys.executable, "-m", "api", "serve", "--port", str(free_port()), *args]
    done = subprocess.run(
        command, env=os.environ | env, capture_output=True, text=True, timeout=60, check=False
    )
    assert done.returncode == 1
    assert len(done.stderr.splitlines()) == 1, done.stderr
    return done.stderr


def test_two_nodes_started_at_once_on_an_empty_database_both_come_up(postgres, tmp_path):
    database = postgres.new_database().replace("postgresql:", "postgres:") + "?sslmode=disable"
    nodes = [Node(database, tmp_path) for _ in range(2)]
    try:
        for node in nodes:
            node.launch()
        for node in nodes:
            node.wait_healthy()
        assert len(sql(database, "SELECT * FROM alembic_version")) == 1
    finally:
        for node in nodes:
            node.kill()


def test_a_second_server_on_one_sqlite_file_is_refused_with_the_reason(site):
    assert "another Bussa server is using it" in refused("--database", site.database)
    assert finish(*pair(site, lives=1))["phase"] == "finished"


def test_a_database_from_a_newer_release_is_refused_untouched(start_node, database):
    start_node(database).stop()
    sql(database, "UPDATE alembic_version SET version_num = '999'")

    def contents():
        if is_sqlite(database):
            return Path(path_of(database)).read_bytes()
        return sql(database, "SELECT * FROM nodes, alembic_version")

    before = contents()
    assert "newer release" in refused(DATABASE_URL=database)
    assert contents() == before


def test_a_file_that_is_not_our_database_is_refused_untouched(tmp_path):
    letter, accounts = tmp_path / "letter.txt", tmp_path / "accounts.db"
    letter.write_text("Cara nonna,\n" * 50)
    with closing(sqlite3.connect(accounts)) as connection:
        connection.execute("CREATE TABLE debts (sum)")
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    assert "not a database" in refused("--database", f"sqlite:///{letter}")
    assert "another program's tables (debts)" in refused("--database", f"sqlite:///{accounts}")
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


@pytest.mark.parametrize(
    ("args", "env", "cause"),
    [
        (["--database", "bussa.db"], {}, "not a URL"),
        (["--database", "mysql://me:hunter2@localhost/x"], {}, "does not run on mysql"),
        (["--database", "sqlite://"], {}, "names no file"),
        (["--database", "sqlite:///~nobody-here/x.db"], {}, "home directory"),
        (["--port", "eighty"], {}, "--port"),
        ([], {"BUSSA_BOT_DELAY": "-1"}, "BUSSA_BOT_DELAY"),
        ([], {"BUSSA_TRUSTED_PROXIES": "*"}, "BUSSA_TRUSTED_PROXIES"),
    ],
)
def test_a_bad_setting_is_named(args, env, cause):
    assert cause in refused(*args, **env)


def test_a_port_in_use_is_named(site):
    assert "already in use" in refused("--port", str(site.port))


def test_a_missing_postgres_database_is_named_without_its_password(postgres):
    said = refused("--database", postgres.url("nowhere").replace("bussa@", "bussa:hunter2@"))
    assert '"nowhere" does not exist' in said
    assert "hunter2" not in said


def test_sigterm_tells_the_sockets_and_stops_cleanly(start_node, database):
    node = start_node(database)
    mover, dealer = mid_hand(node)
    with mover.socket() as socket:
        assert (metric(node, "bussa_moves_total"), metric(node, "bussa_sockets")) == (5, 1)
        assert metric(node, "bussa_commit_seconds_count") == 5
        assert node.stop() == 0
        assert socket.close_code() == 1012
    ready, stopped = map(json.loads, node.log().splitlines())
    assert (ready["url"], stopped["message"]) == (f"{node.url}/", "Bussa has stopped")
    assert ready["database"] == path_of(database)
    node.start()
    assert finish(mover, dealer)["phase"] == "finished"


@pytest.mark.parametrize("path", ["/", "/docs", "/lobby", "/nowhere"])
def test_every_response_has_the_safety_headers(site, path):
    headers = http.get(site.url + path).headers
    assert headers["content-security-policy"].startswith("default-src 'self';")
    assert "unsafe" not in headers["content-security-policy"]
    assert headers["x-content-type-options"] == "nosniff"
    assert headers["referrer-policy"] == "no-referrer"
    assert "server" not in headers


def test_a_page_is_compressed_and_revalidated(site):
    first = http.get(f"{site.url}/")
    assert first.headers["content-encoding"] == "gzip"
    again = http.get(f"{site.url}/", headers={"If-None-Match": first.headers["etag"]})
    assert (again.status_code, again.content) == (304, b"")


@pytest.mark.parametrize("prefix", ["", "/games/bussa"])
def test_a_sub_path_works_whether_or_not_the_proxy_strips_it(start_node, prefix):
    node = start_node(args=["--root-path", "games/bussa/"])
    for path in ("/", "/static/shared/base.css", "/docs/start.js", "/lobby"):
        assert http.get(node.url + prefix + path).status_code == 200
    assert http.get(f"{node.url}{prefix}/openapi.json").json()["servers"] == [
        {"url": "/games/bussa"}
    ]
    assert len(node.log().splitlines()) == 1


def test_the_health_check_answers_head(site):
    assert http.head(f"{site.url}/healthz").status_code == 200


def test_an_accepted_socket_has_no_nagle_delay_on_any_event_loop():
    with listen("127.0.0.1", 0) as listener, socket.create_connection(listener.getsockname()):
        accepted, _ = listener.accept()
        with accepted:
            assert accepted.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)
