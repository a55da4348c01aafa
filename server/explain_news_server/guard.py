"""Who may talk to the server: this machine's programs, extensions and its own page, but no website."""

import re

from flask import Response, request
from werkzeug.exceptions import Forbidden

_LOOPBACK_HOST = re.compile(r"(localhost|127\.0\.0\.1|\[::1\])(:\d+)?", re.IGNORECASE)
_EXTENSION_SCHEMES = ("chrome-extension://", "moz-extension://")


def refuse_websites() -> None:
    """A website shows itself by its Origin or, after pointing its name at 127.0.0.1, by its Host."""
    if not _LOOPBACK_HOST.fullmatch(request.host):
        raise Forbidden("This server answers only as 127.0.0.1 or localhost.")
    if request.origin not in (None, f"{request.scheme}://{request.host}") and not _from_extension():
        raise Forbidden("This server answers its own page and browser extensions, not other websites.")


def add_browser_headers(response: Response) -> Response:
    """Keep answers out of caches and frames, and let extensions read them."""
    response.headers["Cache-Control"] = "no-store"
    response.headers["Content-Security-Policy"] = (
        "default-src 'self'; form-action 'none'; frame-ancestors 'none'"
    )
    response.headers["X-Content-Type-Options"] = "nosniff"
    # An extension falls back on CORS when its user has withheld its host permission.
    if _from_extension():
        response.access_control_allow_origin = request.origin
        response.headers["Access-Control-Allow-Headers"] = "Content-Type"
    return response


def _from_extension() -> bool:
    return (request.origin or "").startswith(_EXTENSION_SCHEMES)
