"""From an address, a page, a text or a file to an `Article`, or a `Refusal` that names the cause.

Modules are imported when first needed, so that a fetch is under way before the extractor loads.
"""

from __future__ import annotations

import os
import re
from pathlib import Path
from typing import TYPE_CHECKING

from explain_news.errors import Refusal

if TYPE_CHECKING:
    from explain_news.article import Article

# A name with a dot, an IPv6 literal or localhost; then a port, a path or nothing.
_BARE_ADDRESS = re.compile(
    r"(//)?(?P<host>([\w-]+\.)+[\w-]+\.?|\[[\da-f:.]+\]|localhost)(:\d+)?(?P<path>[/?#].*)?", re.IGNORECASE
)
_FILE_ENDING = re.compile(
    r"\.([sxm]?html?|mht|te?xt|md|[ct]sv|(nd)?jsonl?|xml|pdf|docx?|xlsx?|gz|zip|png|jpe?g)$", re.IGNORECASE
)
_SCHEME = re.compile(r"https?:/|[a-z][a-z\d+.-]+://", re.IGNORECASE)


def is_address(source: str | Path) -> bool:
    """Whether what a user typed is a web address, with or without its scheme, and not a file."""
    if isinstance(source, Path) or os.path.exists(source):  # noqa: PTH110 (Path.exists raises on long names)
        return False
    typed = source.strip().strip("<>")
    bare = _BARE_ADDRESS.fullmatch(typed)
    return bool(_SCHEME.match(typed) or (bare and not _FILE_ENDING.search(bare["host"])))


def read_source(source: str | Path, url: str | None = None) -> Article:
    """Read an address as a user types it, or a file; `url` says where a file came from."""
    if isinstance(source, str) and source.startswith("file://"):
        from urllib.request import url2pathname

        return read_file(url2pathname(source.removeprefix("file://")), url)
    if is_address(source):
        return read_url(str(source), allow_private=True)
    return read_file(source, url)


def read_url(url: str, *, allow_private: bool) -> Article:
    """Fetch and read a page. Even with `allow_private`, a public page can't redirect to a private one."""
    from explain_news.reading.fetch import fetch

    return read_bytes(*fetch(url, allow_private=allow_private))


def read_file(path: str | Path, url: str | None = None) -> Article:
    """Read a saved page or a text file; its content decides which it is."""
    from explain_news.reading.limits import MAX_BYTES

    try:
        with open(os.path.expanduser(path), "rb") as file:  # noqa: PTH111, PTH123 (no raising on "~name")
            content = file.read(MAX_BYTES + 1)
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or error
        raise Refusal(
            "bad_input", f"Can't read {str(path)[:200]}: {reason}. Give a web address or the path of a file."
        ) from error
    return read_bytes(content, url)


def read_bytes(content: bytes, url: str | None = None) -> Article:
    """Read the content of a reply, a file or standard input, as a page or as plain text."""
    from explain_news.reading.formats import decode, is_markup

    text = decode(content)
    return read_html(text, url) if is_markup(text) else read_text(text, url=url)


def read_html(html: str | bytes, url: str | None = None, title: str | None = None) -> Article:
    """Read a page's source or its rendered DOM. `title` serves where the page has no headline of its own."""
    from explain_news.reading.formats import decode
    from explain_news.reading.page import article_of_page

    return article_of_page(decode(html), url, title)


def read_text(text: str, title: str | None = None, url: str | None = None) -> Article:
    """Read an article's plain text."""
    from explain_news.reading.prose import article_of_text

    return article_of_text(text, title, url)
