"""The saved pages of the data folder, with their true text."""

import gzip
import json
import re
from collections import Counter
from pathlib import Path
from typing import NamedTuple
from zipfile import ZipFile


class SavedPage(NamedTuple):
    name: str
    url: str
    html: bytes
    true_text: str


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


def token_f1(extracted: str, true_text: str) -> float:
    """The harmonic mean of precision and recall over bags of words."""
    found, wanted = (Counter(re.findall(r"\w+", text.lower())) for text in (extracted, true_text))
    return 2 * (found & wanted).total() / max(1, found.total() + wanted.total())
