"""A researcher's own articles, from CSV or JSON Lines."""

from collections.abc import Sequence
from pathlib import Path

from explain_news.article import Article
from explain_news.errors import ExplainNewsError
from explain_news.publisher import publisher_of
from explain_news.reading.limits import MAX_CHARACTERS
from explain_news_research.columns import Columns
from explain_news_research.corpora.story import Story, known_publisher

# The usual names of each column, in order of preference.
_TEXT = ("text", "body", "content", "body_text", "article")
_TITLE = ("title", "headline")
_URL = ("url", "link")
_PUBLISHER = ("publisher", "outlet", "source", "site", "domain")


def load_file(
    path: Path,
    *,
    text: str | None = None,
    label: str | None = None,
    publisher: str | None = None,
    keep: Sequence[str] = (),
) -> list[Story]:
    """One story a row, in order. The arguments name columns; those in `keep` are numbers, put in `extra`.

    Where no column names the publisher, it is the URL's registered domain.
    """
    table = read_columns(path, text)
    blank = [None] * len(table.rows)

    def column(chosen: str | None, usual: Sequence[str]) -> Sequence[str | None]:
        name = chosen or next(filter(table.find, usual), None)
        return table.texts(name) if name else blank

    bodies = table.texts(text or next(filter(table.find, _TEXT), "text"))
    titles, urls, ids = column(None, _TITLE), column(None, _URL), column(None, ["id"])
    outlets = column(publisher, _PUBLISHER)
    labels = table.labels(label or "label") if label or table.find("label") else blank
    kept = {name: table.numbers(name) for name in keep}
    for line, body, title in zip(table.lines, bodies, titles, strict=True):
        if len(body or "") + len(title or "") > MAX_CHARACTERS:
            raise ExplainNewsError(f"{path}, line {line}: the text is over {MAX_CHARACTERS:,} characters.")
    return [
        Story(
            id=ids[row] or str(row + 1),
            corpus=table.path.stem,
            article=Article.of(body or "", titles[row], urls[row]),
            label=labels[row],
            publisher=_one_spelling(outlets[row]) or known_publisher(urls[row]),
            extra={name: numbers[row] for name, numbers in kept.items()},
        )
        for row, body in enumerate(bodies)
    ]


def read_columns(path: Path, text: str | None = None) -> Columns:
    """The file's table, found by its column of text."""
    return Columns.read(path, [text] if text else _TEXT)


def _one_spelling(outlet: str | None) -> str | None:
    """`WWW.Example.com` and `example.com` are one publisher, and must share a fold."""
    name = " ".join((outlet or "").lower().split())
    return publisher_of(name) or name if "." in name and " " not in name else name
