import mimetypes
from pathlib import Path

import fastapi_offline
from fastapi import FastAPI, Response
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.staticfiles import StaticFiles
from starlette.types import ASGIApp, Scope

_WEB, _DOCS = Path(__file__).parent.parent / "web", Path(__file__).parent / "docs"
_SWAGGER = Path(fastapi_offline.__file__).parent / "static"
_PAGES = {
    "/": _WEB / "index.html",
    "/rules": _WEB / "rules.html",
    "/dinosauri": _WEB / "dinosauri.html",
    "/t/{room_id}": _WEB / "table.html",
    "/replay/{room_id}": _WEB / "replay.html",
    "/docs": _DOCS / "index.html",
}

mimetypes.add_type("text/javascript", ".js")  # Windows' registry may call it plain text


class _Files(StaticFiles):
    """A folder's files, or with `page` that one file at any address."""

    def __init__(self, folder: Path, page: str = "") -> None:
        super().__init__(directory=folder)
        self._page = page

    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(self._page or path, scope)
        response.headers["Cache-Control"] = "no-cache"  # revalidated, so an upgrade shows at once
        return response


def add_pages(app: FastAPI) -> None:
    for path, folder in (("/static", _WEB), ("/docs/swagger", _SWAGGER), ("/docs", _DOCS)):
        app.mount(path, _compressed(_Files(folder)))
    for path, page in _PAGES.items():
        files = _compressed(_Files(page.parent, page.name))
        app.add_route(path, files, include_in_schema=False)  # type: ignore[arg-type]


def _compressed(files: _Files) -> ASGIApp:
    return GZipMiddleware(files, compresslevel=6)
