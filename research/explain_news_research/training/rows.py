"""The corpora as one table of distinct stories, read once for every model that is fitted on them."""

import hashlib
import inspect
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from zlib import crc32

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from explain_news import signals
from explain_news.article import Article
from explain_news.errors import ExplainNewsError
from explain_news.features import document
from explain_news.features.document import Text, sentence_lengths, sentence_spans
from explain_news.measured import Measured
from explain_news.ratings import load_ratings
from explain_news.reading.genre import genre_of
from explain_news.reputation import reliability
from explain_news.signals.encoder import Encoder
from explain_news.signals.masking import POLITICIANS, STAND_INS
from explain_news.signals.passage import Passage
from explain_news_research.corpora import CATALOGUE, Story, babe_sentences, load
from explain_news_research.corpora.cache import cached
from explain_news_research.feature_table import feature_table
from explain_news_research.training.pools import NAMED

# Of a story that occurs twice, the copy in the earlier corpus is kept.
TRAINING = ("semeval2019", "fakenewsnet", "buzzfeed", "horne2017", "golbeck2018", "allsides")
EVALUATION = ("veritas", "recovery")

Mask = NDArray[np.bool_]

_PER_SIDED_OUTLET = 40
_OPENING_WORDS = (70, 500)
_WORD = re.compile(r"[a-z-]+")
# Soft news names no party or politician. Nor the pandemic, which came after the false stories.
_HARD_NEWS = frozenset((*STAND_INS, *POLITICIANS, "coronavirus", "covid", "covid-"))
_OPINION_SOURCE = re.compile("Opinion|Editorial|Guest Writer")
# Centre outlets that publish columns or digests of columns, without marking them. Model-labelled.
_COMMENTARY = frozenset(("theweek.com", "theflipside.io", "realclearpolitics.com"))


@dataclass(frozen=True, eq=False)
class Rows:
    """For each row: what is known `about` it, its `named` features, and its `passages`."""

    articles: list[Article]
    about: pd.DataFrame
    named: pd.DataFrame
    passages: list[dict[str, Passage]]

    def where(self, query: str) -> Mask:
        return np.asarray(self.about.eval(query), bool)

    def take(self, keep: Mask) -> "Rows":
        indexes = np.flatnonzero(keep)
        return Rows(
            [self.articles[index] for index in indexes],
            self.about[keep].reset_index(drop=True),
            self.named[keep].reset_index(drop=True),
            [self.passages[index] for index in indexes],
        )


def load_rows() -> Rows:
    """Every corpus: BABE's sentences, the articles, and the openings of AllSides' articles."""
    stories = _distinct(story for name in (*TRAINING, *EVALUATION) for story in _sampled(load(name)))
    stories += [_opening(story) for story in stories if story.corpus == "allsides"]
    stories += [
        Story(str(number), "babe", Article(sentence.text), sentence.label, sentence.publisher)
        for number, sentence in enumerate(babe_sentences())
    ]
    about = _describe(stories)
    articles = [story.article for story in stories]
    encoder = Encoder()
    passages = [
        passage
        for corpus, part in about.groupby("corpus", sort=False)
        for passage in _passages(str(corpus), [articles[index] for index in part.index], encoder)
    ]
    return Rows(articles, about, feature_table(articles, NAMED, progress=True), passages)


def checksums() -> dict[str, str]:
    """Of every corpus on this machine that a bundle depends on."""
    return {name: CATALOGUE[name].checksum() for name in (*TRAINING, "babe", *EVALUATION)}


def _sampled(stories: list[Story]) -> list[Story]:
    """All of a corpus, but of AllSides' left and right outlets only the first articles."""
    table = pd.DataFrame(
        [(s.corpus, s.publisher or "", s.lean or "") for s in stories], columns=["c", "p", "lean"]
    )
    rank = table.groupby(["p", "lean"]).cumcount()
    keep = (table.c != "allsides") | (table.lean == "center") | (rank < _PER_SIDED_OUTLET)
    return [story for story, is_kept in zip(stories, keep, strict=True) if is_kept]


def _distinct(stories: Iterable[Story]) -> list[Story]:
    """Without the stories of which half the long sentences have been seen in earlier ones."""
    seen: set[str] = set()
    kept = []
    for story in stories:
        words = [
            re.findall(r"[a-z]+", sentence) for sentence in re.split(r"[.!?]", story.article.text.lower())
        ]
        sentences = {" ".join(each) for each in words if len(each) >= 8}
        if len(sentences & seen) <= len(sentences) / 2:
            kept.append(story)
            seen |= sentences
    return kept


def _opening(story: Story) -> Story:
    """An article's first sentences. AllSides has few short articles, and shortness would pass for falsity."""
    text = Text(story.article.text[: 10 * _OPENING_WORDS[1]])
    words = np.exp(np.random.default_rng(crc32(story.id.encode())).uniform(*np.log(_OPENING_WORDS)))
    last = np.searchsorted(np.cumsum(sentence_lengths(text))[:-1], words)
    opening = replace(story.article, text=story.article.text[: sentence_spans(text)[last].end])
    return replace(story, corpus="openings", article=opening)


def _describe(stories: Sequence[Story]) -> pd.DataFrame:
    ratings = load_ratings()
    if not ratings:
        raise ExplainNewsError("Training needs the publisher ratings. Run: explain-news --get-ratings")
    rated = {publisher: ratings.of(publisher) for publisher in {story.publisher for story in stories}}
    about = pd.DataFrame(
        {
            "corpus": story.corpus,
            "label": np.nan if story.label is None else story.label,
            # A story of unknown origin is a group of its own.
            "publisher": story.publisher or f"{story.corpus}/{story.id}",
            "lean": story.lean or "",
            "satire": story.satire,
            "year": story.year or np.nan,
            "words": len(story.article.text.split()),
            "opinion": genre_of(story.article.title, story.article.url, ()) == "opinion"
            or story.publisher in _COMMENTARY
            or bool(_OPINION_SOURCE.search(story.extra.get("source", ""))),
            "soft": _HARD_NEWS.isdisjoint(_WORD.findall(story.article.text.lower())),
            "extreme": abs(rated[story.publisher].lean) >= 2,
            "reliability": reliability(rated[story.publisher]),
        }
        for story in stories
    )
    about["centre_news"] = about.eval(
        "corpus in ('allsides', 'openings') and lean == 'center' and not opinion"
    )
    about["sound_news"] = about.eval(
        "centre_news or corpus in ('allsides', 'openings') and reliability >= 0.5 and not opinion"
    )
    about["ordinary"] = about.eval("centre_news and corpus == 'allsides'")
    return about


def _passages(corpus: str, articles: list[Article], encoder: Encoder) -> list[dict[str, Passage]]:
    def compute() -> list[dict[str, Passage]]:
        each = (Measured(article, {}, encoder) for article in articles)
        return [{"text": measured.passage("text"), "title": measured.passage("title")} for measured in each]

    folder = Path(inspect.getfile(signals)).parent
    code = [folder / name for name in ("encoder.py", "masking.py", "sides.toml", "passage.py")]
    texts = hashlib.sha256(repr(articles).encode()).hexdigest()[:8]
    return cached(f"passages-{corpus}-{texts}", [*code, Path(inspect.getfile(document))], compute)
