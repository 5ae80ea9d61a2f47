"""The pages: an HTML shell for each, which its ES modules fill from the API."""

import re
from functools import cache
from importlib.resources import files
from io import BytesIO
from pathlib import Path
from typing import Any

import segno
from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse, Response
from fastapi.staticfiles import StaticFiles
from jinja2 import Environment, PackageLoader, StrictUndefined

from ..explain.messages import LANGUAGES, Language, message
from ..service.tracker.store import NoSuchTable
from . import network
from .exchange import Parts, Server

router = APIRouter(include_in_schema=False)

_TEMPLATES = Environment(
    loader=PackageLoader(__package__), autoescape=True, undefined=StrictUndefined, trim_blocks=True
)


class Assets(StaticFiles):
    """Browsers may keep these, but must ask whether they have changed."""

    def __init__(self) -> None:
        super().__init__(directory=Path(__file__).with_name("static"))

    def file_response(self, *arguments: Any, **keywords: Any) -> Response:
        response = super().file_response(*arguments, **keywords)
        response.headers["Cache-Control"] = "no-cache"
        if str(arguments[0]).endswith(".js"):  # Windows' registry often calls it text/plain.
            response.headers["Content-Type"] = "text/javascript; charset=utf-8"
        return response


@cache
def words(language: Language) -> dict[str, str]:
    """The messages of page.ftl, with `{player}` left where a script is to put `$player`."""
    source = files("cumulative_upkeep.explain") / "locales" / language / "page.ftl"
    text = source.read_text(encoding="utf-8")
    blanks = {name: f"{{{name}}}" for name in re.findall(r"\$(\w+)", text)}
    keys = re.findall(r"^page-([\w-]+) =", text, re.MULTILINE)
    return {key: _unbroken(message(language, f"page-{key}", **blanks)) for key in keys}


def _unbroken(text: str) -> str:
    """French sets spaces inside its quotation marks and before some stops. No line ends there."""
    return re.sub(r"(?<=«) | (?=[»:;?!])", "\N{NO-BREAK SPACE}", text)


def _language(request: Request) -> Language:
    accepted = request.headers.get("accept-language", "").lower().split(",")
    wishes = [request.query_params.get("lang"), request.cookies.get("lang")]
    wishes += [wish.strip()[:2] for wish in accepted]
    return next((language for wish in wishes for language in LANGUAGES if language == wish), "en")


def _page(name: str, request: Request, server: Parts, status: int = 200, **more: str) -> Response:
    language = _language(request)
    html = _TEMPLATES.get_template(f"{name}.html").render(
        page=name, lang=language, t=words(language), advice=server.settings.advice, **more
    )
    return HTMLResponse(html, status)


def _link(request: Request, server: Parts, table: str) -> str:
    """The table's address for other devices, which can't use this machine's name for itself."""
    url, address = request.url, server.settings.lan_address
    if address and network.is_loopback(url.hostname or ""):
        url = url.replace(hostname=address)
    return str(url.replace(path=f"/t/{table}", query=""))


@router.get("/")
def home(request: Request, server: Server) -> Response:
    return _page("home", request, server)


@router.get("/ask")
def ask(request: Request, server: Server) -> Response:
    return _page("ask", request, server)


@router.get("/deck")
def deck(request: Request, server: Server) -> Response:
    return _page("deck", request, server)


@router.get("/t/{table}")
def table(request: Request, server: Server, table: str) -> Response:
    try:
        server.tracker.store.mark(table)
    except NoSuchTable:
        return _page("gone", request, server, 404)
    reach = "lan" if server.settings.lan else "local"
    link = _link(request, server, table)
    return _page("table", request, server, table=table, link=link, reach=reach)


@router.get("/t/{table}/qr.svg")
def qr_code(request: Request, server: Server, table: str) -> Response:
    server.tracker.store.mark(table)
    image = BytesIO()
    code = segno.make(_link(request, server, table)[:500], micro=False)
    code.save(image, kind="svg", scale=8, border=3, light="#fff", omitsize=True)
    return Response(image.getvalue(), media_type="image/svg+xml")
