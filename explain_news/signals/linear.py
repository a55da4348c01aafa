"""The two kinds of linear model behind the signals. Their fields are a bundle's arrays."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from explain_news.signals.encoder import Vectors
from explain_news.signals.passage import Passage, Terms, words_and_pairs

Floats = NDArray[np.floating]


@dataclass(frozen=True)
class Probe:
    """A direction among the encoder's sentence vectors."""

    weights: Floats
    bias: Floats

    def by_sentence(self, passage: Passage) -> Floats:
        assert passage.vectors is not None
        return np.asarray(passage.vectors @ self.weights + self.bias)

    def value(self, passage: Passage) -> float:
        return float(mean_vector(passage) @ self.weights + self.bias)


@dataclass(frozen=True)
class Wording:
    """A weight for each word and pair of words, on TF-IDF. `vocabulary` is sorted."""

    vocabulary: Terms
    idf: Floats
    weights: Floats
    bias: Floats

    def value(self, passage: Passage) -> float:
        return float(
            self._parts(*np.unique(words_and_pairs(passage.terms), return_counts=True)).sum() + self.bias
        )

    def by_word(self, passage: Passage) -> Floats:
        """Each word's part of the value; a pair's part is split between its words."""
        terms, places, counts = np.unique(
            words_and_pairs(passage.terms), return_inverse=True, return_counts=True
        )
        words, pairs = np.split((self._parts(terms, counts) / counts)[places], [len(passage.terms)])
        words[:-1] += pairs / 2
        words[1:] += pairs / 2
        return words

    def _parts(self, terms: Terms, counts: NDArray[np.intp]) -> Floats:
        columns, values = tf_idf(terms, counts, self.vocabulary, self.idf)
        return np.asarray(values * self.weights[columns])


Linear = Probe | Wording


def tf_idf(
    terms: Terms, counts: NDArray[np.intp], vocabulary: Terms, idf: Floats
) -> tuple[NDArray[np.intp], Floats]:
    """Each term's column and its value, of unit length together; an unknown term's value is 0."""
    columns = np.searchsorted(vocabulary, terms).clip(max=len(vocabulary) - 1)
    values = (vocabulary[columns] == terms) * (1 + np.log(counts)) * idf[columns]
    return columns, values / (np.linalg.norm(values) or 1)


def sentence_weights(passage: Passage) -> Floats:
    """How much each sentence counts: by its words, and a tenth as much where they are someone else's."""
    weights = (passage.lengths + 0.01) * (passage.voice + 0.1)
    return np.asarray(weights / weights.sum())


def mean_vector(passage: Passage) -> Vectors:
    assert passage.vectors is not None
    return sentence_weights(passage).astype(np.float32) @ passage.vectors
