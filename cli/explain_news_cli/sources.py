"""From what the user typed to a lazy stream of jobs, one an article."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn

from explain_news import reading
from explain_news.errors import ExplainNewsError, Refusal
from explain_news.tables import Row, read_rows

if TYPE_CHECKING:
    from explain_news.article import Article

_BATCH_ENDINGS = (".csv", ".tsv", ".jsonl", ".ndjson")
_OPENS_AS_PAGE = re.compile(r"\s*<(!doctype html|html|article|div|p)[\s>]", re.IGNORECASE)

# Picklable, so that a worker can do the reading.
Reader = Callable[[], "Article"]


@dataclass(frozen=True)
class Job:
    """One article: `source` is an address to fetch, or reads what is already at hand."""

    name: str
    source: str | Reader
    id: str | int | None = None


def is_batch(source: str) -> bool:
    return source.lower().endswith(_BATCH_ENDINGS) and not reading.is_address(source)


def jobs_of(sources: list[str], url: str | None, standard_input: bytes) -> Iterator[Job]:
    for source in sources:
        if source == "-":
            yield Job("standard input", partial(reading.read_bytes, standard_input, url))
        elif is_batch(source):
            yield from _rows(source)
        elif reading.is_address(source):
            yield Job(source, source)
        else:
            yield Job(source, partial(reading.read_source, source, url))


def count_jobs(sources: list[str]) -> int | None:
    """How many jobs there will be, unless a batch is a pipe, which can be read only once."""
    batches = [source for source in sources if is_batch(source)]
    if any(Path(batch).is_fifo() for batch in batches):
        return None
    return len(sources) - len(batches) + sum(1 for batch in batches for _ in _rows(batch))


def refusing(refusal: Refusal) -> Reader:
    return partial(_raise, refusal)


def _raise(refusal: Refusal) -> NoReturn:
    raise refusal


def _rows(batch: str) -> Iterator[Job]:
    row = None
    try:
        for row in read_rows(Path(batch), ("text", "url")):
            id = row.get("id")
            id = id if type(id) is int else row.text("id")
            name = row.text("url") or f"{Path(batch).name}, line {row.line}"
            yield Job(name, _source_of(row), id)
        if row is None:
            raise ExplainNewsError(f"{batch} has no rows. Give each article a row with a text or a url.")
    except ExplainNewsError as error:
        yield Job(batch, refusing(Refusal("bad_input", str(error))))


def _source_of(row: Row) -> str | Reader:
    text, url = row.text("text"), row.text("url")
    if text and isinstance(row.get("text"), str | list):
        if _OPENS_AS_PAGE.match(text):
            return partial(reading.read_html, text, url, row.text("title"))
        return partial(reading.read_text, text, row.text("title"), url)
    if url and not text:
        return url
    fault = "a text that is not a string" if text else "neither a text nor a url"
    return refusing(Refusal("bad_input", row.problem or f"Line {row.line} has {fault}."))
