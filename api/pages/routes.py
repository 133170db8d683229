import html
import mimetypes
from hashlib import sha256
from pathlib import Path
from string import Template

import fastapi_offline
from fastapi import FastAPI, Request, Response
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.responses import HTMLResponse, RedirectResponse
from fastapi.staticfiles import StaticFiles
from starlette.datastructures import URL
from starlette.routing import request_response
from starlette.types import ASGIApp, Scope

from api.dependencies import services_of
from api.pages.links import intended_path
from api.responses import problem_for, problem_response

_WEB, _DOCS = Path(__file__).parent.parent / "web", Path(__file__).parent / "docs"
_SWAGGER = Path(fastapi_offline.__file__).parent / "static"
_PAGES = {
    "/": _WEB / "index.html",
    "/rules": _WEB / "rules.html",
    "/dinosauri": _WEB / "dinosauri.html",
    "/t/{room_id}": _WEB / "table.html",
    "/replay/{room_id}": _WEB / "replay.html",
    "/profile": _WEB / "profile.html",
    "/link": _WEB / "link.html",
    "/privacy": _WEB / "privacy.html",
    "/club": _WEB / "club.html",
    "/p/{player_id}": _WEB / "player.html",
    "/c/{tournament_id}": _WEB / "tournament.html",
    "/tv/{tournament_id}": _WEB / "television.html",
    "/docs": _DOCS / "index.html",
}
# A worker's scope and an installed copy's are the folder that these are served from.
_AT_THE_ROOT = ("/service-worker.js", "/manifest.webmanifest")
_REVALIDATED = {"Cache-Control": "no-cache"}  # so that an upgrade shows at once

mimetypes.add_type("text/javascript", ".js")  # Windows' registry may call it plain text
mimetypes.add_type("application/manifest+json", ".webmanifest")


class _Files(StaticFiles):
    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        response.headers.update(_REVALIDATED)
        return response


def add_pages(app: FastAPI) -> None:
    for path, folder in (("/static", _WEB), ("/docs/swagger", _SWAGGER), ("/docs", _DOCS)):
        app.mount(path, _compressed(_Files(directory=folder)))
    for path, file in _PAGES.items():
        app.add_route(path, _compressed(_page(file)), ["GET"], include_in_schema=False)  # type: ignore[arg-type]
    for path in _AT_THE_ROOT:
        app.add_route(path, _Files(directory=_WEB / "app"), ["GET"], include_in_schema=False)  # type: ignore[arg-type]
    app.add_exception_handler(404, _not_found)


def _page(file: Path) -> ASGIApp:
    def show(request: Request) -> Response:
        return _redirect(request) or _filled_in(file, request)

    return request_response(show)


def _not_found(request: Request, error: Exception) -> Response:
    if redirect := _redirect(request):
        return redirect
    if "text/html" in request.headers.get("accept", ""):
        return _filled_in(_WEB / "not-found.html", request, 404)
    return problem_response(problem_for(error, services_of(request).metrics))


def _redirect(request: Request) -> Response | None:
    root = _root_path(request)
    path = request.scope["path"].removeprefix(root)
    intended = intended_path(path)
    if intended is None or intended == path or request.method not in ("GET", "HEAD"):
        return None
    return RedirectResponse(URL(root + intended).replace(query=request.url.query))


def _filled_in(file: Path, request: Request, status: int = 200) -> Response:
    """`$root` is the site's path, and `$site` its whole address, which a link preview needs."""
    places = {"root": _root_path(request), "site": str(request.base_url).rstrip("/")}
    escaped = {name: html.escape(place) for name, place in places.items()}
    text = Template(file.read_text("utf-8")).safe_substitute(escaped)
    headers = {**_REVALIDATED, "ETag": f'W/"{sha256(text.encode()).hexdigest()[:16]}"'}
    if status == 200 and headers["ETag"] in request.headers.get("if-none-match", ""):
        return Response(status_code=304, headers=headers)
    return HTMLResponse(text, status, headers)


def _root_path(request: Request) -> str:
    return request.base_url.path.rstrip("/")


def _compressed(app: ASGIApp) -> ASGIApp:
    return GZipMiddleware(app, compresslevel=6)
