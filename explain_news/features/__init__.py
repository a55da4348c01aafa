"""The registry of features that need no training. Learned ones are in `explain_news.signals`."""

from collections.abc import Iterable

from explain_news.article import Article
from explain_news.features import (
    lexical,
    psycholinguistic,
    readability,
    semantic,
    source,
    subjectivity,
    syntax,
)
from explain_news.features.document import Document
from explain_news.features.feature import Feature

REGISTRY: dict[str, Feature] = {
    feature.id: feature
    for family in (syntax, readability, lexical, psycholinguistic, semantic, subjectivity, source)
    for feature in family.FEATURES
}

CRUZ_FEATURES = (
    "num_sentences",
    "avg_sent_word_len",
    "avg_sent_char_len",
    "var_sent_char_len",
    "avg_word_len",
    "var_word_len",
    "punct_freq",
    "capital_freq",
    "types_atoms_ratio",
)


def measure(article: Article, ids: Iterable[str] | None = None) -> dict[str, float]:
    """The article's value for each feature, or for those named; NaN where it is undefined."""
    document = Document(article)
    return {id: REGISTRY[id].compute(document) for id in (REGISTRY if ids is None else ids)}
