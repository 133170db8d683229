"""A URL as psql takes it, and what asyncpg makes of its options."""

import logging
import re
import ssl
from dataclasses import dataclass
from typing import Any

from sqlalchemy import URL, make_url

from persistence.database import CannotOpen

log = logging.getLogger("bussa")

_PARTS = re.compile(r"(?P<before>[^:]*://(?:[^:/]*(?::[^@]*)?@)?)(?P<hosts>[^/?]*)(?P<after>.*)")
_PLACEHOLDER = "several-hosts"  # SQLAlchemy's URLs have room for one
# libpq's own options that asyncpg lacks. It would pass them to the server as settings.
_IGNORED = ("channel_binding", "connect_timeout")
_UNSUPPORTED = re.compile(
    "hostaddr|fallback_application_name|keepalives.*|gss(encmode|delegation)|require.*|"
    "ssl(compression|certmode|crldir|sni|keylogfile)|load_balance_hosts|(min|max)_protocol_version"
)


@dataclass(frozen=True)
class Address:
    url: URL
    several_hosts: str = ""

    @classmethod
    def parse(cls, text: str) -> "Address":
        parts = _PARTS.fullmatch(text)
        several = parts["hosts"] if parts and "," in parts["hosts"] else ""
        url = make_url(
            parts["before"] + _PLACEHOLDER + parts["after"] if parts and several else text
        )
        return cls(url.set(drivername="postgresql"), several)

    def __str__(self) -> str:
        return self._render(self.url.set(query={}), hide_password=True)

    def for_libpq(self) -> tuple[str, dict[str, str]]:
        """The URL without its password, which any user could read in a command line; and that."""
        url = self.url
        password = url.password or url.query.get("password")
        bare = URL.create(url.drivername, url.username, None, url.host, url.port, url.database)
        text = self._render(bare.set(query=url.query).difference_update_query(["password"]))
        return text, {"PGPASSWORD": str(password)} if password else {}

    def for_asyncpg(self) -> dict[str, Any]:
        """The arguments of `asyncpg.connect`."""
        url, options = self.url, {}
        if unsupported := list(filter(_UNSUPPORTED.fullmatch, url.query)):
            raise CannotOpen(
                f"Bussa's driver lacks {', '.join(unsupported)}. Take it out of the URL"
            )
        for name in _IGNORED:
            if url.query.get(name) not in (None, "prefer", "disable"):
                log.warning("an option of the database's URL is ignored", extra={"option": name})
        if url.query.get("sslrootcert") == "system":
            options["ssl"] = context = ssl.create_default_context()  # verify-full, as in libpq
            if "sslcert" in url.query:
                key = url.query.get("sslkey")
                context.load_cert_chain(str(url.query["sslcert"]), str(key) if key else None)
            url = url.difference_update_query(["sslrootcert"])
        return {"dsn": self._render(url.difference_update_query(_IGNORED)), **options}

    def _render(self, url: URL, hide_password: bool = False) -> str:
        base, mark, query = url.render_as_string(hide_password).partition("?")
        text = base + mark + query.replace("+", "%20")  # libpq would take a + as itself
        return text.replace(_PLACEHOLDER, self.several_hosts, 1) if self.several_hosts else text
