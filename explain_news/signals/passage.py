"""A body or a headline as the learned signals read it."""

from dataclasses import dataclass
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from explain_news.features import lexicons
from explain_news.features.document import Text, analysis, in_speech, sentence_lengths, sentences, tags
from explain_news.signals.encoder import Vectors
from explain_news.signals.masking import masked_tokens

Terms = NDArray[np.uint64]

_KEPT_CAPITALS = lexicons.entries("weekdays")
# Dashes, stars, slashes and the like differ by typesetter and by corpus, not by writer.
_KEPT_MARKS = frozenset('.,!?:"$%')


@dataclass(frozen=True)
class Passage:
    """`terms` numbers each word in the writer's voice, in order. The other arrays have a row a sentence."""

    terms: Terms
    lengths: NDArray[np.int64]
    # The share of the sentence that is not quoted speech.
    voice: NDArray[np.float64]
    vectors: Vectors | None

    @classmethod
    def of(cls, text: Text, vectors: Vectors | None) -> "Passage":
        quoted = in_speech(text)
        voice = [1 - sum(quoted[each.start : each.stop]) / len(each) for each in sentences(text)]
        terms = [crc32(word.encode(errors="replace")) for word in own_words(text).values()]
        return cls(np.array(terms, np.uint64), np.array(sentence_lengths(text)), np.array(voice), vectors)


@analysis
def own_words(text: Text) -> dict[int, str]:
    """By token index, what the writer says. Names, figures and quotations tell the year, not the manner."""
    words = {}
    previous = ""
    for index, (token, tag, quoted) in enumerate(
        zip(masked_tokens(text), tags(text), in_speech(text), strict=True)
    ):
        word = token.lower()
        if quoted:
            word = "<quotation>"
        elif word[:1].isdigit():
            word = "<figure>"
        elif word and not word[-1].isalnum() and word[-1] not in _KEPT_MARKS:
            word = ""
        elif tag.startswith("NNP") and token[:1].isupper() and word not in _KEPT_CAPITALS:
            word = "<name>"
        if word and not (word == previous and word[0] == "<"):
            words[index] = previous = word
    return words


def words_and_pairs(terms: Terms) -> Terms:
    """Each word's number, then each neighbouring pair's."""
    return np.concatenate([terms, terms[:-1] << np.uint64(32) | terms[1:]])
