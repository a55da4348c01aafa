"""What every corpus is read into."""

import re
from dataclasses import dataclass, field
from typing import Any, Literal

from explain_news.article import Article
from explain_news.publisher import publisher_of

Lean = Literal["left", "center", "right"]

# Snapshots, caches and short links: the address says nothing of who wrote the page.
_HIDES_PUBLISHER = re.compile(r"archive\.\w+|googleusercontent\.com|perma\.cc|webcitation\.org|bit\.ly|t\.co")
_YEAR = re.compile(r"\b(?:199|20[0-3])\d\b")


@dataclass(frozen=True)
class Story:
    """One article of a corpus. `label` is 1 for fake, hyperpartisan or unreliable, and 0 for not."""

    id: str
    corpus: str
    article: Article
    label: int | None
    publisher: str | None = None
    satire: bool = False
    lean: Lean | None = None
    year: int | None = None
    extra: dict[str, Any] = field(default_factory=dict, hash=False)


@dataclass(frozen=True)
class Sentence:
    """One sentence of BABE. `label` is 1 for biased; `opinion` is None where the experts disagreed."""

    text: str
    label: int
    biased_words: tuple[str, ...]
    opinion: Literal["factual", "mixed", "opinion"] | None
    outlet: str
    publisher: str
    lean: Lean
    topic: str


def known_publisher(url: str | None) -> str | None:
    """The publisher, or None where the address hides it."""
    publisher = publisher_of(url)
    return None if not publisher or _HIDES_PUBLISHER.fullmatch(publisher) else publisher


def year_in(date: str | None) -> int | None:
    """The year of a date in any spelling; None for a placeholder such as 0001 or 2050."""
    found = _YEAR.search(date or "")
    return int(found.group()) if found else None
