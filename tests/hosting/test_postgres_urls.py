"""Each URL that psql takes either works, or is named at start-up."""

import shutil
import subprocess

import pytest

from persistence.opening import locate
from testbed.postgres import Postgres
from testbed.processes import free_port, program
from tests.support.client import finish, pair
from tests.support.commands import bussa


def plays(node):
    return finish(*pair(node, lives=1))["phase"] == "finished"


def test_an_option_that_is_ignored_and_an_encoding_that_falls_short_are_named(start_node, postgres):
    latin = postgres.new_database("ENCODING LATIN1 LOCALE 'C' TEMPLATE template0")
    node = start_node(f"{latin}?channel_binding=require&connect_timeout=10")
    warnings = [line for line in node.log().splitlines() if '"warning"' in line]
    for line, name in zip(warnings, ("channel_binding", "connect_timeout", "LATIN1"), strict=True):
        assert name in line
    assert plays(node)


@pytest.mark.parametrize("option", ["keepalives", "keepalives_idle", "gssencmode"])
def test_an_option_that_the_driver_lacks_is_refused_by_name(postgres, option):
    done = bussa("serve", "--port=0", "--database", f"{postgres.url()}?{option}=1")
    assert (done.returncode, f"lacks {option}. Take it out" in done.stderr) == (1, True)


def test_of_several_hosts_the_one_that_answers_is_used(start_node, postgres):
    assert plays(start_node(postgres.new_database().replace("@", f"@127.0.0.1:{free_port()},")))


def test_sslrootcert_system_trusts_the_systems_certificates_and_no_others(start_node):
    with Postgres() as cluster:
        key, certificate = cluster.data / "server.key", cluster.data / "server.crt"
        command = [program("openssl", "openssl"), "req", "-x509", "-newkey", "rsa:2048", "-nodes"]
        names = ["-subj", "/CN=test", "-addext", "subjectAltName=IP:127.0.0.1"]
        files = ["-keyout", key, "-out", certificate]
        subprocess.run([*command, *names, *files], check=True, capture_output=True)
        shutil.chown(key, cluster.data.stat().st_uid)
        cluster.sql(cluster.url(), "ALTER SYSTEM SET ssl = on")
        cluster.stop()
        cluster.start()
        url = f"{cluster.new_database()}?sslrootcert=system"
        assert "certificate verify failed" in bussa("serve", "--port=0", "--database", url).stderr
        assert plays(start_node(url, env={"SSL_CERT_FILE": str(certificate)}))


def test_a_password_is_kept_out_of_descriptions_and_command_lines():
    address = locate("postgres://me:p/a,s#s@one:1,[::1]:2/cards?options=-c%20a%3Db")
    assert str(address) == "postgresql://me:***@one:1,[::1]:2/cards"
    assert address.for_libpq() == (
        "postgresql://me@one:1,[::1]:2/cards?options=-c%20a%3Db",
        {"PGPASSWORD": "p/a,s#s"},
    )
