"""Every refusal is a 4xx status and the error object, in the language that was asked for."""

from typing import Any

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import Response
from pydantic import BaseModel
from starlette.exceptions import HTTPException

from ..formats.errors import error_json, error_object
from ..model.errors import IllegalMove, InputError, UpkeepError
from ..service.tracker.store import NoSuchTable, StoreError
from ..service.tracker.tables import Conflict, NoAdvice
from ..service.voices import voice
from .exchange import language_of
from .wire import JsonResponse
from .workers import Busy, Refused

_STATUSES = (
    (NoAdvice, 403), (NoSuchTable, 404), (Conflict, 409), (Busy, 429), (StoreError, 503),
    (IllegalMove, 422),
)  # fmt: skip


class Problem(BaseModel):
    message: str
    step: int | None
    rule: str | None


class Error(BaseModel):
    error: Problem


RESPONSES: dict[int | str, dict[str, Any]] = {
    "4XX": {
        "model": Error,
        "description": "400: bad input, or past a limit. 403: no-advice mode, or a foreign Host or "
        "Origin. 404: no such table. 409: the table has moved on. 413: too large. 422: the rules "
        "forbid it. 429: too busy.",
    }
}


def refusal(request: Request, error: UpkeepError, status: int | None = None) -> Response:
    status = status or next((code for kind, code in _STATUSES if isinstance(error, kind)), 400)
    return JsonResponse(error_json(error, voice(language_of(request))), status)


def install(app: FastAPI) -> None:
    @app.exception_handler(UpkeepError)
    async def _ours(request: Request, error: UpkeepError) -> Response:
        return refusal(request, error)

    @app.exception_handler(Refused)
    async def _a_workers(_: Request, error: Refused) -> Response:
        return JsonResponse(error.report, 422 if error.illegal else 400)

    @app.exception_handler(RequestValidationError)
    async def _malformed(request: Request, error: RequestValidationError) -> Response:
        first = error.errors()[0]
        place = ".".join(str(part)[:40] for part in first["loc"])
        return refusal(
            request, InputError("server-malformed", place=place, cause=first["msg"][:600])
        )

    @app.exception_handler(HTTPException)
    async def _unrouted(request: Request, error: HTTPException) -> Response:
        text = voice(language_of(request)).say("server-http", status=error.status_code)
        return JsonResponse(error_object(text), error.status_code, error.headers)
