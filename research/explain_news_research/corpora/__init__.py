"""The public corpora, cleaned and in one shape."""

from explain_news_research.corpora.catalogue import CATALOGUE, Corpus
from explain_news_research.corpora.loading import ARTICLE_CORPORA, babe_sentences, buzzfeed_posts, load
from explain_news_research.corpora.own import load_file
from explain_news_research.corpora.story import Lean, Sentence, Story

__all__ = [
    "ARTICLE_CORPORA",
    "CATALOGUE",
    "Corpus",
    "Lean",
    "Sentence",
    "Story",
    "babe_sentences",
    "buzzfeed_posts",
    "load",
    "load_file",
]
