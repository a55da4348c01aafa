"""An article as the features see it, whether it came from a page, a file or a corpus."""

import re
from dataclasses import dataclass
from typing import Literal

import ftfy

Genre = Literal["opinion", "fact_check", "satire"]

_REPAIRS = ftfy.TextFixerConfig(normalization="NFKC", unescape_html=True, explain=False)
_INVISIBLE = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]")
_DOUBLED_QUOTE = re.compile("``|''|[«»]")


def normalise(text: str) -> str:
    """Repaired characters, straight quotes, single spaces and one newline between paragraphs.

    Corpora differ in all of these, and a model would learn the corpus from them.
    """
    text = _DOUBLED_QUOTE.sub('"', _INVISIBLE.sub("", ftfy.fix_text(text, _REPAIRS)))
    return "\n".join(" ".join(words) for line in text.splitlines() if (words := line.split()))


@dataclass(frozen=True)
class Article:
    """Normalised text and where it came from. Make one with `Article.of`."""

    text: str
    title: str = ""
    url: str | None = None
    # What the page says of itself. It only ever adds a notice.
    genre: Genre | None = None

    @classmethod
    def of(
        cls, text: str, title: str | None = None, url: str | None = None, genre: Genre | None = None
    ) -> "Article":
        """Normalise the text and title, and drop a first line that only repeats the title."""
        body, headline = normalise(text), normalise(title or "").replace("\n", " ")
        first_line, _, remainder = body.partition("\n")
        if first_line.casefold() == headline.casefold():
            body = remainder
        return cls(body, headline, url or None, genre)
