"""JSON as it is sent."""

import json
from typing import Any

from fastapi.responses import JSONResponse


def json_bytes(content: object) -> bytes:
    # Half of a surrogate pair can arrive in JSON, and UTF-8 has no bytes for it.
    return json.dumps(content, ensure_ascii=False, separators=(",", ":")).encode(errors="replace")


class JsonResponse(JSONResponse):
    def render(self, content: Any) -> bytes:
        return json_bytes(content)
