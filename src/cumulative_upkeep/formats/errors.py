"""The error object that the command and the server both answer with."""

from typing import Any

from ..explain.errors import error_text
from ..explain.voice import Voice
from ..model.errors import UpkeepError


def error_object(message: str, step: int | None = None, rule: str | None = None) -> dict[str, Any]:
    return {"error": {"message": message, "step": step, "rule": rule}}


def error_json(error: UpkeepError, voice: Voice) -> dict[str, Any]:
    rule = error.edition.cite(error.rule).number if error.rule else None
    return error_object(error_text(error, voice), error.step, rule)
