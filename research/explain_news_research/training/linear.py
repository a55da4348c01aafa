"""Fits the linear models behind the learned signals."""

from collections.abc import Iterable, Mapping

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from scipy import sparse
from sklearn.feature_extraction.text import TfidfTransformer
from sklearn.linear_model import LogisticRegression, Ridge
from sklearn.preprocessing import StandardScaler

from explain_news.signals.encoder import WIDTH
from explain_news.signals.linear import Linear, Probe, Wording, mean_vector
from explain_news.signals.passage import Passage, Terms, words_and_pairs
from explain_news.signals.registry import MODEL_KINDS, SIGNALS
from explain_news_research.training.mixes import MODEL_MIXES, Lesson
from explain_news_research.training.rows import Mask, Rows

# A term that few publishers use is their furniture, not a way of writing.
FEWEST_PUBLISHERS = 8
LARGEST_VOCABULARY = 50_000


class SignalFitter:
    """Prepares the rows once, and fits every model on any part of them."""

    def __init__(self, rows: Rows) -> None:
        self._lessons = {name: mix.lesson(rows) for name, mix in MODEL_MIXES.items()}
        self._publishers = pd.factorize(rows.about.publisher)[0]
        self._terms, self._counts = count_terms([each["text"] for each in rows.passages])
        self._vectors = {
            field: _mean_vectors([each[field] for each in rows.passages]) for field in ("text", "title")
        }

    def fit(self, allowed: Mask) -> dict[str, Linear]:
        models: dict[str, Linear] = {}
        for name, (labels, weights) in self._lessons.items():
            vectors = self._vectors["title" if name == "fake_headline" else "text"]
            used = np.flatnonzero(allowed & (weights > 0) & vectors.any(axis=1))
            lesson = Lesson(labels[used], weights[used])
            if MODEL_KINDS[name] is Wording:
                models[name] = fit_wording(self._terms, self._counts[used], self._publishers[used], lesson)
            elif name == "fake_subject":
                models[name] = _fit_centre(vectors[used], lesson)
            else:
                models[name] = _fit_probe(vectors[used], lesson, gives_odds=name == "loaded")
        return models


def signal_table(models: Mapping[str, Linear], passages: Iterable[dict[str, Passage]]) -> pd.DataFrame:
    values = [
        [signal.measure(models, each[signal.field]) for signal in SIGNALS.values()] for each in passages
    ]
    return pd.DataFrame(values, columns=list(SIGNALS))


def fit_wording(
    terms: Terms, counts: sparse.csr_array, publishers: NDArray[np.intp], lesson: Lesson
) -> Wording:
    by_publisher = (
        sparse.csr_array((np.ones(len(publishers)), (publishers, np.arange(len(publishers))))) @ counts
    )
    reach = np.bincount(by_publisher.indices, minlength=len(terms))
    widest = np.argsort(-reach, kind="stable")[:LARGEST_VOCABULARY]
    columns = np.sort(widest[reach[widest] >= FEWEST_PUBLISHERS])
    scaler = TfidfTransformer(sublinear_tf=True)
    ridge = Ridge(1.0, tol=1e-3).fit(scaler.fit_transform(counts[:, columns]), lesson.labels, lesson.weights)
    return Wording(
        terms[columns],
        *(np.asarray(part, np.float32) for part in (scaler.idf_, ridge.coef_, ridge.intercept_)),
    )


def _fit_probe(vectors: NDArray[np.float32], lesson: Lesson, gives_odds: bool) -> Probe:
    scaler = StandardScaler().fit(vectors)
    model = LogisticRegression(C=0.002, max_iter=300) if gives_odds else Ridge(3.0 * WIDTH)
    model.fit(scaler.transform(vectors), lesson.labels, lesson.weights)
    weights = model.coef_.ravel() / scaler.scale_
    bias = np.sum(model.intercept_) - weights @ scaler.mean_
    return Probe(np.asarray(weights, np.float32), np.asarray(bias, np.float32))


def _fit_centre(vectors: NDArray[np.float32], lesson: Lesson) -> Probe:
    """Nearness to the flagged class, whose own centre gets 1."""
    centre = np.average(vectors, axis=0, weights=lesson.weights * lesson.labels)
    return Probe(np.asarray(centre / (centre @ centre), np.float32), np.zeros((), np.float32))


def _mean_vectors(passages: list[Passage]) -> NDArray[np.float32]:
    return np.array([mean_vector(p) if p.lengths.any() else np.zeros(WIDTH) for p in passages], np.float32)


def count_terms(passages: list[Passage]) -> tuple[Terms, sparse.csr_array]:
    """Every term that is frequent enough to enter some vocabulary, and its count in each passage."""
    found = [np.unique(words_and_pairs(passage.terms), return_counts=True) for passage in passages]
    terms, columns, rows_with = np.unique(
        np.concatenate([each for each, _ in found]), return_inverse=True, return_counts=True
    )
    ends = np.cumsum([0, *(len(each) for each, _ in found)])
    counts = np.concatenate([each for _, each in found]).astype(np.float32)
    frequent = rows_with >= FEWEST_PUBLISHERS
    return terms[frequent], sparse.csr_array((counts, columns.astype(np.int32), ends.astype(np.int32)))[
        :, frequent
    ]
