"""The paper's 59 features and its three classifiers: sections 2.1 and 2.2."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import pairwise
from typing import Any

import numpy as np
import pandas as pd
from nltk.stem.porter import PorterStemmer
from sklearn.base import BaseEstimator, TransformerMixin
from sklearn.ensemble import GradientBoostingClassifier, RandomForestClassifier
from sklearn.feature_extraction.text import ENGLISH_STOP_WORDS, CountVectorizer
from sklearn.pipeline import Pipeline
from sklearn.svm import LinearSVC

from explain_news.article import Article
from explain_news.errors import ExplainNewsError
from explain_news.features import CRUZ_FEATURES
from explain_news_research.corpora import Story
from explain_news_research.feature_table import feature_table

CLASSIFIERS = ("rf", "gbt", "svm")
NGRAMS = 50

_NOT_A_LETTER = re.compile(r"[^a-z\s]")
_stem = lru_cache(maxsize=200_000)(PorterStemmer().stem)


class CruzFeatures(TransformerMixin, BaseEstimator):  # type: ignore[misc]
    """From articles or stories to the nine style features and the counts of the commonest n-grams."""

    def fit(self, items: Sequence[Article | Story], labels: Any = None) -> "CruzFeatures":
        self.counter_ = CountVectorizer(analyzer=ngrams, max_features=NGRAMS, max_df=0.95).fit(_texts(items))
        self.medians_ = feature_table(items, CRUZ_FEATURES).median()
        return self

    def transform(self, items: Sequence[Article | Story]) -> pd.DataFrame:
        """N-grams are named in quotation marks. A text without words gets the training medians."""
        names = [f'"{ngram}"' for ngram in self.counter_.get_feature_names_out()]
        counts = pd.DataFrame(self.counter_.transform(_texts(items)).toarray(), columns=names)
        style = feature_table(items, CRUZ_FEATURES).fillna(self.medians_)
        return pd.concat([style, counts], axis=1).astype(np.float64)


def cruz_model(name: str = "rf", seed: int = 0) -> Pipeline:
    """A scikit-learn pipeline with the paper's settings, to fit on a list of articles or stories."""
    return Pipeline([("features", CruzFeatures()), ("classifier", classifier(name, seed))])


def classifier(name: str, seed: int) -> BaseEstimator:
    """`rf`, `gbt` or `svm`, as section 2.2 sets it."""
    match name:
        case "rf":
            return RandomForestClassifier(
                100, criterion="gini", min_samples_leaf=1, min_samples_split=2, random_state=seed
            )
        case "gbt":
            return GradientBoostingClassifier(
                loss="exponential",
                n_estimators=50,
                learning_rate=0.3,
                max_depth=8,
                min_samples_leaf=3,
                min_samples_split=5,
                random_state=seed,
            )
        case "svm":
            # The primal solver converges on these unscaled features; the dual one doesn't.
            return LinearSVC(C=0.9, penalty="l2", loss="squared_hinge", dual=False, max_iter=10_000)
    raise ExplainNewsError(f"There is no classifier named {name!r}: {', '.join(CLASSIFIERS)}.")


@lru_cache(maxsize=2000)
def ngrams(text: str) -> list[str]:
    """Porter stems and pairs of neighbouring stems, without stop words. Kept, as every fold asks again."""
    words = _NOT_A_LETTER.sub("", text.lower()).split()
    stems = [stem for word in words if (stem := _stem(word)) not in _stop_stems()]
    return [*stems, *map(" ".join, pairwise(stems))]


@cache
def _stop_stems() -> frozenset[str]:
    return frozenset(map(_stem, ENGLISH_STOP_WORDS))


def _texts(items: Sequence[Article | Story]) -> list[str]:
    return [(item.article if isinstance(item, Story) else item).text for item in items]
