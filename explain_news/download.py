"""Pinned downloads: the encoder, the publisher ratings and the corpora."""

import hashlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import quote, urljoin

import urllib3

from explain_news.atomic import replacing
from explain_news.errors import ExplainNewsError
from explain_news.reading.connection import pool_manager, proxy_for

OnProgress = Callable[[int, int], None]

_MAX_REDIRECTS = 10
_MAX_BYTES = 4 << 30
_CHUNK_BYTES = 1 << 16
_TIMEOUT = urllib3.Timeout(connect=10, read=30)


class DownloadError(ExplainNewsError):
    """A file could not be fetched, checked or saved."""


def github_url(repository: str, commit: str, path: str) -> str:
    """The address of one file at one commit."""
    return f"https://raw.githubusercontent.com/{repository}/{commit}/{quote(path)}"


def checksum(path: Path) -> str:
    """A file's SHA-256, in hex."""
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def download(url: str, path: Path, sha256: str | None, on_progress: OnProgress | None = None) -> None:
    """Save `url` as `path`, unless it is there already. `path` only ever holds the whole, checked file.

    `on_progress(done, total)` counts bytes; `total` is 0 when the server doesn't give it.
    With `sha256=None` the caller checks the content itself.
    """
    try:
        if sha256 and path.is_file() and checksum(path) == sha256:
            return
        with replacing(path) as scratch, scratch.open("wb") as file, _get(url) as response:
            total = response.length_remaining or 0
            for chunk in response.stream(_CHUNK_BYTES):
                file.write(chunk)
                if file.tell() > _MAX_BYTES:
                    raise DownloadError(f"{url} is larger than {_MAX_BYTES >> 30} GB, so it was not saved.")
                if on_progress:
                    on_progress(file.tell(), total)
            file.flush()
            if sha256 and checksum(scratch) != sha256:
                raise DownloadError(
                    f"{url} is not the expected file (its checksum differs), so it was not saved. "
                    "A proxy or a sign-in page may have answered in its place."
                )
    except urllib3.exceptions.HTTPError as error:
        raise DownloadError(f"Could not download {url}: {_cause(error)}.") from error
    except OSError as error:
        raise DownloadError(f"Could not save {path}: {error.strerror or error}.") from error


@contextmanager
def _get(url: str) -> Iterator[urllib3.BaseHTTPResponse]:
    # Redirects are followed here because each hop may need a different proxy.
    hop = url
    for _ in range(_MAX_REDIRECTS + 1):
        address = urllib3.util.parse_url(hop)
        with (
            pool_manager(address, proxy_for(address)) as pool,
            pool.request("GET", hop, preload_content=False, retries=False, timeout=_TIMEOUT) as response,
        ):
            if location := response.get_redirect_location():
                hop = urljoin(hop, location)
            elif response.status == 200:
                yield response
                return
            else:
                raise DownloadError(f"Could not download {url}: the server answered {response.status}.")
    raise DownloadError(f"Could not download {url}: it redirects more than {_MAX_REDIRECTS} times.")


def _cause(error: urllib3.exceptions.HTTPError) -> str:
    match error:
        case urllib3.exceptions.SSLError():
            return f"its certificate could not be verified ({error})"
        case urllib3.exceptions.ProxyError():
            return "the proxy set in the environment did not connect to it"
        case urllib3.exceptions.NewConnectionError():
            return "the host can't be reached. Check your connection and try again"
        case urllib3.exceptions.TimeoutError():
            return "the server stopped answering. Try again"
        case urllib3.exceptions.ProtocolError():
            return "the connection broke before the end. Try again"
    return str(error)
