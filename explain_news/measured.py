"""One article's features, each computed once, and the sentences behind them."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Callable, Mapping
from typing import NamedTuple

import numpy as np

from explain_news.article import Article
from explain_news.features import REGISTRY
from explain_news.features.document import Document, Span, Text, sentence_spans
from explain_news.result import Field
from explain_news.signals.encoder import Encoder, Vectors
from explain_news.signals.linear import Linear, Wording
from explain_news.signals.masking import masked_sentences
from explain_news.signals.passage import Passage, own_words
from explain_news.signals.registry import LOADED_FROM, SIGNALS

FIELDS: tuple[Field, ...] = ("text", "title")

_LONGEST_EXAMPLE = 30
_SHORTEST_QUOTED_SENTENCE = 4


class Support(NamedTuple):
    """The sentences behind a value, and the words in them that count, both strongest first."""

    sentences: list[Span]
    words: list[str]


class Measured:
    """Without an encoder, only the features that need none can be asked for."""

    def __init__(self, article: Article, models: Mapping[str, Linear], encoder: Encoder | None) -> None:
        self.article = article
        self.document = Document(article)
        self._models = models
        self._values: dict[str, float] = {}
        self._passages: dict[Field, Passage] = {}
        # Started now, so that the encoder runs while the other features are counted.
        self._vectors: dict[Field, Callable[[], Vectors]] = (
            {field: encoder.start(masked_sentences(self.text(field))) for field in FIELDS} if encoder else {}
        )

    def text(self, field: Field) -> Text:
        return self.document.title if field == "title" else self.document.text

    def passage(self, field: Field) -> Passage:
        if field not in self._passages:
            self._passages[field] = Passage.of(
                self.text(field), self._vectors[field]() if self._vectors else None
            )
        return self._passages[field]

    def values(self, ids: list[str]) -> list[float]:
        for id in sorted(set(ids) - self._values.keys(), key=SIGNALS.__contains__):
            signal = SIGNALS.get(id)
            self._values[id] = (
                signal.measure(self._models, self.passage(signal.field))
                if signal
                else REGISTRY[id].compute(self.document)
            )
        return [self._values[id] for id in ids]

    def support(self, id: str, is_high: bool) -> Support:
        """What makes a feature higher, or lower, than in typical news. An absence has nothing to quote."""
        if id in SIGNALS:
            return self._of_signal(id, 1 if is_high else -1)
        feature = REGISTRY[id]
        text = self.text(feature.field)
        found = feature.find(text) if feature.find and is_high else []
        spans = sentence_spans(text)
        starts = [span.start for span in spans]
        hits = Counter(bisect_right(starts, span.start) - 1 for span in found)
        words = Counter(
            text.text[start:end].lower() for start, end in found if end - start <= _LONGEST_EXAMPLE
        )
        spelling = {text.text[start:end].lower(): text.text[start:end] for start, end in found}
        examples = [spelling[word] for word, _ in words.most_common() if word[0].isalpha()]
        return Support([spans[index] for index, _ in hits.most_common()], examples)

    def _of_signal(self, id: str, sign: int) -> Support:
        signal = SIGNALS[id]
        model, text, passage = self._models[signal.model], self.text(signal.field), self.passage(signal.field)
        spans = sentence_spans(text)
        if isinstance(model, Wording):
            places = [text.starts[index] for index in own_words(text)]
            sentence_of = np.searchsorted([span.start for span in spans], places, side="right") - 1
            strength = sign * np.bincount(sentence_of, model.by_word(passage), len(spans)).astype(float)
        else:
            strength = sign * signal.by_sentence(model, passage).astype(float)
        # Fragments and other people's words show little of how the writer writes.
        is_telling = (passage.lengths >= _SHORTEST_QUOTED_SENTENCE) & (passage.voice >= 0.5)
        order = np.lexsort((-strength, ~is_telling))
        if signal.unit == "share" and sign > 0:
            order = order[strength[order] >= LOADED_FROM]
        return Support([spans[index] for index in order], [])
