"""The HTTP API and the paste page, as a WSGI application."""

import logging
import mimetypes
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from threading import BoundedSemaphore
from typing import Any

from flask import Flask, Response, request, send_from_directory
from werkzeug.exceptions import BadRequest, TooManyRequests, UnsupportedMediaType

from explain_news import __version__
from explain_news.article import Article
from explain_news.errors import Refusal
from explain_news.example import EXAMPLE_PAGE
from explain_news.explainer import Explainer
from explain_news.reading import read_bytes, read_file, read_html, read_text
from explain_news.reading.advice import GIVE_ARTICLE, USE_BROWSER
from explain_news.reading.fetch import fetch
from explain_news.reading.limits import MAX_BYTES
from explain_news_server.extension_files import EXTENSION_FOLDER
from explain_news_server.failures import answer_error
from explain_news_server.guard import add_browser_headers, refuse_websites

MAX_FETCHES = 32
# Memory follows the number of pages in work at once. With two, a huge page doesn't hold up the next.
_SCORING_THREADS = 2
# Whoever posts a page has it open in a browser already.
_ADVICE_IN_A_BROWSER = {
    USE_BROWSER: "Get the whole article to show, or select its text. Then try again.",
    GIVE_ARTICLE: "Open the page of one article, or select its text. Then try again.",
}


def create_app(
    model: str | Path | None = None, *, allow_private: bool = False, explainer: Explainer | None = None
) -> Flask:
    """Load and warm the bundle in `model` (or use a loaded `explainer`), and return the application."""
    scorer = explainer or Explainer(model)
    # Warms the extractor as well as the models, so that the first click is as quick as the next.
    scorer.explain(read_file(EXAMPLE_PAGE))
    scoring = ThreadPoolExecutor(_SCORING_THREADS, "scoring")
    fetch_slots = BoundedSemaphore(MAX_FETCHES)

    # These libraries log addresses and text, which must not reach the host server's log.
    for library in ("urllib3", "trafilatura"):
        logging.getLogger(library).setLevel(logging.CRITICAL)
    # Windows' registry can call a script text/plain, which browsers refuse to run as a module.
    mimetypes.add_type("text/javascript", ".js")
    app = Flask(__name__)
    app.config["MAX_CONTENT_LENGTH"] = MAX_BYTES
    app.before_request(refuse_websites)
    app.after_request(add_browser_headers)
    app.register_error_handler(Exception, answer_error)

    def reader_of(fields: dict[str, str]) -> Callable[[], Article]:
        if "html" in fields:
            return partial(_read_posted_page, **fields)
        if "text" in fields:
            return partial(read_text, **fields)
        # Fetches never take every thread, so a posted page is answered however many sites hang.
        if not fetch_slots.acquire(blocking=False):
            raise TooManyRequests(f"{MAX_FETCHES} pages are being fetched already. Try again shortly.")
        try:
            return partial(read_bytes, *fetch(fields["url"], allow_private=allow_private))
        finally:
            fetch_slots.release()

    @app.post("/v1/explain")
    def explain() -> dict[str, Any]:
        read = reader_of(_posted_fields())
        return scoring.submit(lambda: scorer.explain(read())).result().to_dict()

    @app.get("/v1/health")
    def health() -> dict[str, Any]:
        return {
            "status": "ok",
            "product": "explain-news",
            "version": __version__,
            "model": {"version": scorer.version},
        }

    @app.get("/v1/openapi.json")
    def description() -> Response:
        return app.send_static_file("openapi.json")

    @app.get("/")
    def paste_page() -> Response:
        return app.send_static_file("index.html")

    @app.get("/extension/<path:name>")
    def popup_code(name: str) -> Response:
        return send_from_directory(EXTENSION_FOLDER, name)

    return app


def _read_posted_page(**fields: str) -> Article:
    try:
        return read_html(**fields)
    except Refusal as refusal:
        message = refusal.message
        for general, fitting in _ADVICE_IN_A_BROWSER.items():
            message = message.replace(general, fitting)
        raise Refusal(refusal.cause, message) from None


def _posted_fields() -> dict[str, str]:
    """The request's `url`, `html`, `text` and `title`. Null counts as absent."""
    if not request.is_json:
        raise UnsupportedMediaType("Send JSON, with the header Content-Type: application/json.")
    try:
        body = request.get_json(silent=True, cache=False)
    except RecursionError:
        raise BadRequest("The JSON is nested too deeply. Send one flat object.") from None
    if not isinstance(body, dict):
        raise BadRequest('The body must be a JSON object, such as {"url": "https://example.com/story"}.')
    fields = {name: body[name] for name in ("url", "html", "text", "title") if body.get(name) is not None}
    for name, value in fields.items():
        if not isinstance(value, str):
            raise BadRequest(f'"{name}" must be a string.')
    if "html" in fields and "text" in fields:
        raise BadRequest('Give "html" or "text", not both.')
    if not ("html" in fields or "text" in fields or fields.get("url", "").strip()):
        raise BadRequest('Give a "url" to fetch, a page as "html", or an article as "text".')
    return fields
