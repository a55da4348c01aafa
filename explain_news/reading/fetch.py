"""Fetch a page: TLS verified, every redirect checked, one deadline, and a cap on the unpacked size."""

import html
import re
import socket
import zlib
from http.client import HTTPException, IncompleteRead, responses
from http.cookiejar import CookieJar
from typing import NamedTuple
from urllib.parse import urljoin
from urllib.request import Request

from urllib3 import BaseHTTPResponse, exceptions
from urllib3.util import Url

from explain_news import __version__
from explain_news.errors import Refusal
from explain_news.reading import limits
from explain_news.reading.addresses import is_local_host, is_private, parse_address
from explain_news.reading.advice import USE_BROWSER
from explain_news.reading.connection import Deadline, proxy_for, request, resolve
from explain_news.reading.formats import check_media_type

_HEADERS = {
    "User-Agent": f"Mozilla/5.0 (compatible; explain-news/{__version__})",
    "Accept": "text/html,application/xhtml+xml,text/plain;q=0.8,*/*;q=0.5",
    "Accept-Language": "en",
    "Accept-Encoding": "gzip, deflate",
}
# Link shorteners answer with a tiny page that forwards at once.
_FORWARDING_PAGE_BYTES = 2_000
_REFRESH = re.compile(
    rb"""<meta(?=[^>]*http-equiv=["']?refresh)[^>]*content=["']\s*[0-5]\s*;\s*url=["']?([^"'>]+)""",
    re.IGNORECASE,
)


class Fetched(NamedTuple):
    content: bytes
    url: str  # After redirects.


def fetch(typed: str, *, allow_private: bool) -> Fetched:
    """With `allow_private`, private addresses are fetched until a public one has been passed through."""
    url = parse_address(typed)
    deadline, cookies = Deadline(limits.DEADLINE_SECONDS), CookieJar()
    private_is_allowed = allow_private
    for _ in range(limits.MAX_REDIRECTS + 1):
        try:
            proxy = proxy_for(url)
            addresses = _look_up(url, deadline, proxy_may_resolve=bool(proxy) and allow_private)
            # A name that only the proxy can resolve is judged by its form.
            private = [is_private(address) for address in addresses] or [is_local_host(url)]
            if any(private) and not private_is_allowed:
                raise _private_address(url, redirected=allow_private)
            private_is_allowed &= all(private)

            # Some sites redirect until a cookie comes back. The jar lasts for this fetch only.
            cookie_request = Request(url.url, headers=_HEADERS)
            cookies.add_cookie_header(cookie_request)
            with request(url, dict(cookie_request.header_items()), addresses, proxy, deadline) as response:
                cookies.extract_cookies(response, cookie_request)  # type: ignore[arg-type]
                if not (target := response.get_redirect_location()):
                    content = _body(response, url, deadline)
                    if not (target := _forwards_to(content)):
                        return Fetched(content, url.url)
            url = _next_address(url, target)
        except (OSError, ValueError, HTTPException, exceptions.HTTPError, zlib.error) as error:
            raise _failure(error, url, deadline) from error
    raise Refusal(
        "unreachable", f"{url.host} redirects in a loop, or over {limits.MAX_REDIRECTS} times. {USE_BROWSER}"
    )


def _look_up(url: Url, deadline: Deadline, *, proxy_may_resolve: bool) -> list[str]:
    try:
        return resolve(url.host or "", deadline)
    except socket.gaierror:
        if proxy_may_resolve:
            return []
        raise


def _next_address(url: Url, target: str) -> Url:
    try:
        # http.client reads a header as Latin-1, and browsers read this one as UTF-8.
        return parse_address(urljoin(url.url, target.encode("latin-1").decode(errors="replace")))
    except Refusal as refusal:
        raise Refusal(
            "unreachable", f"{url.host} redirects to something that is not a web page. Check the address."
        ) from refusal


def _forwards_to(content: bytes) -> str | None:
    refresh = _REFRESH.search(content) if len(content) < _FORWARDING_PAGE_BYTES else None
    return html.unescape(refresh[1].decode("latin-1")) if refresh else None


def _body(response: BaseHTTPResponse, url: Url, deadline: Deadline) -> bytes:
    deadline.left()  # Headers that were cut at the deadline look complete.
    _check_status(response, url)
    check_media_type(response.headers.get("Content-Type", ""))
    limits.check_size(response.length_remaining or 0)
    content = bytearray()
    is_gzip = response.headers.get("Content-Encoding", "").lower() == "gzip"
    for chunk in response.stream(1 << 16, decode_content=not is_gzip):
        content += chunk
        limits.check_size(len(content))
    deadline.left()  # So does a body of unstated length.
    return _gunzip(content) if is_gzip else bytes(content)


def _gunzip(packed: bytearray) -> bytes:
    """urllib3 would take a stream that stops early for the whole page."""
    unpacker = zlib.decompressobj(zlib.MAX_WBITS | 16)
    content = unpacker.decompress(packed, limits.MAX_BYTES + 1)
    limits.check_size(len(content))
    if not unpacker.eof:
        raise IncompleteRead(content)
    return content


def _check_status(response: BaseHTTPResponse, url: Url) -> None:
    status = response.status
    answer = f"{url.host} answered {status} {responses.get(status, '')}".strip()
    if status == 402:
        raise Refusal("paywall", f"{answer}: the article is for subscribers. {USE_BROWSER}")
    if status == 429:
        raise Refusal("blocked", f"{answer}. Wait a while and try again. {USE_BROWSER}")
    if status in (401, 403, 406, 451, 999) or "cf-mitigated" in response.headers:
        raise Refusal("blocked", f"{answer}: it turns away programs like this one. {USE_BROWSER}")
    if status >= 500:
        raise Refusal("unreachable", f"{answer}: the site is having trouble. Try again later.")
    if status >= 300:
        raise Refusal("unreachable", f"{answer}. Check the address, or look for a copy on web.archive.org.")


def _private_address(url: Url, *, redirected: bool) -> Refusal:
    if redirected:
        message = f"A public page redirected to {url.host}, a private address, which was not fetched."
        return Refusal("private_address", f"{message} If you trust it, give that address yourself.")
    return Refusal(
        "private_address",
        f"{url.host} is a private address, which is not fetched. "
        "Send the page's text instead, or start the server with --allow-private.",
    )


def _failure(error: Exception, url: Url, deadline: Deadline) -> Refusal:
    """Says what went wrong in a reader's words; urllib3 wraps the system's error in its own."""
    causes = (error, *error.args)
    if deadline.passed or any(isinstance(cause, TimeoutError | exceptions.TimeoutError) for cause in causes):
        return Refusal(
            "timeout",
            f"{url.host} did not send the page within {limits.DEADLINE_SECONDS:g} seconds. Try again later.",
        )
    explanations: list[tuple[type | tuple[type, ...], str]] = [
        (
            (exceptions.ProxyError, exceptions.ProxySchemeUnknown, exceptions.LocationParseError),
            "could not be reached through the proxy. Check HTTP_PROXY and HTTPS_PROXY.",
        ),
        (exceptions.SSLError, "has no valid TLS certificate, so the page was not read. Check the address."),
        ((socket.gaierror, UnicodeError), "was not found. Check the address and your connection."),
        (ConnectionRefusedError, "refused the connection. Check the address, or try again later."),
        ((exceptions.DecodeError, zlib.error), "sent a damaged reply. Try again later."),
        ((HTTPException, ConnectionError), "sent a reply that was cut short or damaged. Try again later."),
    ]
    for kinds, explanation in explanations:
        if any(isinstance(cause, kinds) for cause in causes):
            return Refusal("unreachable", f"{url.host} {explanation}")
    return Refusal("unreachable", f"{url.host} could not be reached. Check the address and your connection.")
