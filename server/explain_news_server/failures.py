"""Every failure is answered in one shape: `status`, `cause` and `message`."""

import traceback
from typing import Any

from flask import current_app
from werkzeug.exceptions import HTTPException

from explain_news.errors import Refusal
from explain_news.reading.limits import MAX_BYTES

Answer = tuple[dict[str, Any], int]

_CAUSE_OF_STATUS = {403: "forbidden", 413: "too_large", 429: "busy", 500: "server_error"}
_TOO_LARGE = f"The page is larger than {MAX_BYTES // 10**6} MB. Select or paste the article's text instead."


def failure(status: int, message: str, cause: str | None = None) -> Answer:
    return {
        "status": "not_scored",
        "cause": cause or _CAUSE_OF_STATUS.get(status, "bad_input"),
        "message": _TOO_LARGE if status == 413 else message,
    }, status


def answer_error(error: Exception) -> Answer:
    if isinstance(error, Refusal):
        return failure(422, error.message, error.cause)
    if isinstance(error, HTTPException):
        return failure(error.code or 400, error.description or error.name)
    # The exception's own message may quote the page or its address, so only its type and place are logged.
    frames = "".join(traceback.format_tb(error.__traceback__))
    current_app.logger.error("%s while answering a request\n%s", type(error).__name__, frames)
    return failure(500, "explain-news failed on this page. The server's output says where.")
