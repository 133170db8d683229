"""The server posts only where its host allows, whatever a subscription names."""

import re
from collections.abc import Sequence
from fnmatch import fnmatchcase

import httpx

_HOST_AND_PORT = re.compile(r"[a-z0-9.-]+(:\d+)?")
_DEFAULT_PORTS = {"http": ":80", "https": ":443"}


def allowed_origin(endpoint: str, patterns: Sequence[str]) -> str | None:
    """The endpoint's origin, as the client that will post to it reads it, if a pattern fits."""
    try:
        url = httpx.URL(endpoint)
        netloc = url.netloc.decode("ascii")
    except (httpx.InvalidURL, UnicodeError):
        return None
    if url.userinfo or not _HOST_AND_PORT.fullmatch(netloc):
        return None
    origin, default_port = f"{url.scheme}://{netloc}", _DEFAULT_PORTS.get(url.scheme, "")
    fits = any(fnmatchcase(origin, pattern.removesuffix(default_port)) for pattern in patterns)
    return origin if fits else None
