"""Loads a corpus by name, through the cache."""

import inspect
import zipfile
import zlib
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

import pandas as pd

from explain_news import article, publisher
from explain_news.errors import ExplainNewsError
from explain_news_research.corpora import (
    allsides,
    babe,
    buzzfeed,
    cleaning,
    crawls,
    files,
    pasted,
    semeval,
    story,
)
from explain_news_research.corpora.cache import cached
from explain_news_research.corpora.catalogue import CATALOGUE
from explain_news_research.corpora.story import Sentence, Story

T = TypeVar("T")

_READERS: dict[str, Callable[[Path], list[Story]]] = {
    "semeval2019": semeval.read,
    "buzzfeed": buzzfeed.read,
    "fakenewsnet": crawls.read_fakenewsnet,
    "horne2017": pasted.read_horne,
    "golbeck2018": pasted.read_golbeck,
    "allsides": allsides.read,
    "veritas": crawls.read_veritas,
    "recovery": crawls.read_recovery,
}
ARTICLE_CORPORA = tuple(_READERS)


def load(name: str, data: Path | None = None) -> list[Story]:
    """The usable stories of a corpus. `data` is the folder of corpora, by default EXPLAIN_NEWS_DATA."""
    if name not in _READERS:
        raise ExplainNewsError(f"There is no corpus of articles named {name!r}: {', '.join(_READERS)}.")
    return _read(name, _READERS[name], data)


def buzzfeed_posts(data: Path | None = None) -> pd.DataFrame:
    """All 2,282 posts. `label` is NaN for the non-factual ones, and `story` is None without an article."""
    return _read("buzzfeed", buzzfeed.read_posts, data)


def babe_sentences(data: Path | None = None) -> list[Sentence]:
    """BABE's sentences, normalised as articles are."""
    return _read("babe", babe.read, data)


def _read(name: str, reader: Callable[[Path], T], data: Path | None) -> T:
    corpus = CATALOGUE[name]
    folder = corpus.folder(data)
    if not corpus.is_present(data):
        raise ExplainNewsError(f"The corpus {name} is not in {folder}. {corpus.how_to_get}")
    code = [Path(inspect.getfile(part)) for part in (reader, cleaning, files, story, article, publisher)]
    inputs = [*files.files_in(folder), *code, buzzfeed.JOIN]
    try:
        return cached(f"{name}-{reader.__name__}", inputs, lambda: reader(folder))
    except (zipfile.BadZipFile, zlib.error, SyntaxError, ValueError, KeyError, AttributeError) as error:
        raise ExplainNewsError(
            f"The files in {folder} are damaged or not {name} as published ({error!r}). {corpus.how_to_get}"
        ) from error
