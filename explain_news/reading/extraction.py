"""The article's own paragraphs: trafilatura's, with what it misses and without what it lets through."""

import re
import warnings
from collections import Counter

from lxml.html import HtmlElement

from explain_news.reading.layout import Line, key_of
from explain_news.reading.stock_phrases import is_stock_phrase

with warnings.catch_warnings():
    # For its own fetcher, which is not used, trafilatura looks for a SOCKS library.
    warnings.filterwarnings("ignore", "SOCKS support")
    import trafilatura

# After a sentence it may be a paragraph's end indeed, which a style sheet shows.
_WRAP = re.compile(r'(?<![.!?\s])(?<![.!?]["”])\s*\n')
_LIST_MARK = re.compile(r"^- ")
_TABLE_ROW = re.compile(r"^\|(?: |---)")
_TABLE_MARKS = re.compile(r"\|(?:---)?")


def own_paragraphs(tree: HtmlElement, lines: list[Line], headline: str) -> list[str]:
    """`lines` are those of the whole page, before anything was pruned."""
    _unmake_layout_tables(tree)
    _join_source_lines(tree)
    styled = _styled_paragraphs(tree)
    text = trafilatura.extract(tree, include_comments=False) or ""
    extracted = _with_missed(list(filter(None, map(_without_marks, text.splitlines()))), styled)

    unlinked = {key_of(line.text) for line in lines if not line.is_story_link}
    dropped = {key_of(line.text) for line in lines if line.is_story_link} - unlinked | {key_of(headline)}
    paragraphs = [each for each in extracted if key_of(each) not in dropped and not is_stock_phrase(each)]
    # A last heading stood over something that has been removed.
    headings = {key_of(line.text) for line in lines if line.is_heading and line.words < 12}
    while len(paragraphs) > 1 and key_of(paragraphs[-1]) in headings:
        paragraphs.pop()
    return paragraphs


def _unmake_layout_tables(tree: HtmlElement) -> None:
    """trafilatura would make one line of all the paragraphs in a cell."""
    for table in tree.xpath("//table[(tr|tbody/tr)/td[count(.//p|.//br) > 2 and string-length() > 500]]"):
        for element in table.xpath(".|tbody|tr|tbody/tr|tr/td|tbody/tr/td"):
            element.tag = "div"


def _join_source_lines(tree: HtmlElement) -> None:
    """Outside a `<p>`, trafilatura takes a line break in the source for the end of a paragraph."""
    for piece in tree.xpath("//text()[contains(., '\n')][normalize-space()][not(ancestor::pre)]"):
        setattr(piece.getparent(), "tail" if piece.is_tail else "text", _WRAP.sub(" ", piece))


def _without_marks(line: str) -> str:
    """trafilatura's marks for lists and tables would count as the author's punctuation."""
    line = line.strip()
    return _TABLE_MARKS.sub("", line).strip() if _TABLE_ROW.match(line) else _LIST_MARK.sub("", line)


def _styled_paragraphs(tree: HtmlElement) -> list[tuple[object, str]]:
    """Each paragraph in a classed container, with a style that is equal for the parts of one article."""
    styled: list[tuple[object, str]] = []
    headlines = 0
    for element in tree.iter("p", "h1"):
        parent = element.getparent()
        if element.tag == "h1":
            headlines += 1
        elif parent.get("class"):
            article = next(element.iterancestors("article"), None)
            style = (headlines, article, parent.get("class"), element.get("class"), element.get("style"))
            styled.append((style, " ".join(element.text_content().split())))
    return styled


def _with_missed(extracted: list[str], styled: list[tuple[object, str]]) -> list[str]:
    """Where adverts split an article over like containers, trafilatura may take only one of them."""
    positions = {key_of(paragraph): index for index, paragraph in enumerate(extracted)}
    taken: Counter[object] = Counter()
    for style, text in styled:
        taken[style] += len(text) * (key_of(text) in positions)
    body_style = max(taken, key=taken.__getitem__, default=None)
    if taken[body_style] <= sum(map(len, extracted)) / 2:
        return extracted
    whole_text = " ".join(extracted)
    placed = [(float(index), paragraph) for index, paragraph in enumerate(extracted)]
    position = -1
    for style, text in styled:
        if style == body_style and len(text) > 40:
            if key_of(text) in positions:
                position = positions[key_of(text)]
            elif text[:40] not in whole_text and text[-40:] not in whole_text:
                placed.append((position + 0.5, text))
    return [paragraph for _, paragraph in sorted(placed, key=lambda pair: pair[0])]
