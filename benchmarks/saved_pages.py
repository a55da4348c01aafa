"""The saved pages of the data folder, with their true text."""

import gzip
import json
import re
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from typing import NamedTuple
from zipfile import ZipFile


class SavedPage(NamedTuple):
    name: str
    url: str
    html: bytes
    true_text: str

    @property
    def is_english(self) -> bool:
        """Judged from the true text, and not as the product judges it: English has these words often."""
        words = Counter(self.true_text.lower().split())
        return words["the"] + words["and"] + words["with"] > words.total() / 100


def saved_pages(data: Path) -> list[SavedPage]:
    with ZipFile(data / "pages" / "extraction-benchmark.zip") as older:
        pages = [
            SavedPage(
                key[:12],
                truth["url"],
                gzip.decompress(older.read(f"html/{key}.html.gz")),
                truth["articleBody"],
            )
            for key, truth in json.loads(older.read("ground-truth.json")).items()
        ]
    with ZipFile(data / "pages" / "recent.zip") as recent:
        for truth in json.loads(recent.read("gold.json")):
            name = Path(truth["file"]).name.removesuffix(".html.gz")
            pages.append(
                SavedPage(name, truth["url"], gzip.decompress(recent.read(truth["file"])), truth["text"])
            )
    return pages


@contextmanager
def serving(pages: list[SavedPage], delay: float = 0) -> Iterator[str]:
    """The address of a server on loopback that has each page under its name."""
    by_path = {f"/{page.name}": page.html for page in pages}

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            time.sleep(delay)
            self.wfile.write(b"HTTP/1.0 200 OK\r\nContent-Type: text/html\r\n\r\n" + by_path[self.path])

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


def token_f1(extracted: str, true_text: str) -> float:
    """The harmonic mean of precision and recall over bags of words."""
    found, wanted = (Counter(re.findall(r"\w+", text.lower())) for text in (extracted, true_text))
    return 2 * (found & wanted).total() / max(1, found.total() + wanted.total())
