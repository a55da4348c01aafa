"""A page as the reader sees it: its lines of text in order, and which of them are links to other stories."""

import re
from dataclasses import dataclass

from lxml import etree
from lxml.html import HtmlElement

INLINE_TAGS = frozenset(
    """a abbr b bdi bdo big cite code data del dfn em font i img ins kbd mark nobr q s samp small span strike
    strong sub sup time tt u var wbr""".split()  # noqa: SIM905
)
HEADINGS = frozenset(("h1", "h2", "h3", "h4", "h5", "h6"))
_NOT_ALPHANUMERIC = re.compile(r"[\W_]+")


@dataclass(frozen=True)
class Line:
    text: str
    words: int
    is_link: bool
    is_heading: bool

    @property
    def is_story_link(self) -> bool:
        return self.is_link and self.words >= (3 if self.is_heading else 4)


def lines_of(tree: HtmlElement) -> list[Line]:
    lines: list[Line] = []
    pieces: list[str] = []
    linked = open_links = open_headings = 0
    for event, element in etree.iterwalk(tree, events=("start", "end")):
        tag = element.tag
        if pieces and tag not in INLINE_TAGS:
            text = "".join(pieces)
            if words := text.split():
                is_link = linked > 0.8 * sum(map(len, words))
                lines.append(Line(" ".join(words), len(words), is_link, open_headings > 0))
            pieces, linked = [], 0
        step = 1 if event == "start" else -1
        if tag == "a" and not element.get("href", "#").startswith("#"):
            open_links += step
        elif tag in HEADINGS:
            open_headings += step
        if piece := element.text if event == "start" else element.tail:
            pieces.append(piece)
            if open_links:
                linked += len("".join(piece.split()))
    return lines


def words_in(element: HtmlElement) -> int:
    return sum(len(piece.split()) for piece in element.itertext())


def key_of(text: str) -> str:
    """Matches a line of the page to the same line of the extracted text, whatever their spacing."""
    return _NOT_ALPHANUMERIC.sub("", text[:200])[:60]
