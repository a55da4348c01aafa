"""What a feature is, and the few shapes that most features take."""

import math
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal

from explain_news.features import lexicons
from explain_news.features.document import Document, Span, Text, sentence_spans, tags
from explain_news.result import Field

Group = Literal["SYNT", "LEXI", "PSYC", "SEMA", "SUBJ", "CRED"]
# rate: per 1,000 words; share: from 0 to 1; lean: a learned signal's log-odds.
Unit = Literal["rate", "count", "share", "number", "lean"]
Finder = Callable[[Text], list[Span]]


@dataclass(frozen=True)
class Feature:
    """One named measurement. Training, serving and the docs all read these."""

    id: str
    group: Group
    label: str
    unit: Unit
    compute: Callable[[Document], float]
    # The words that make up the value, strongest or first first.
    find: Finder | None = None
    field: Field = "text"
    # Features with one topic say the same thing, and are shown as one reason.
    topic: str | None = None


def ratio(part: float, whole: float) -> float:
    return part / whole if whole else math.nan


def mean(values: Sequence[float]) -> float:
    return ratio(math.fsum(values), len(values))


def variance(values: Sequence[float]) -> float:
    centre = mean(values)
    return mean([(value - centre) ** 2 for value in values])


@dataclass(frozen=True)
class Family:
    """Declares the features of one of the paper's groups, for the body or the headline."""

    group: Group
    field: Field = "text"

    def number(
        self,
        id: str,
        label: str,
        compute: Callable[[Text], float],
        unit: Unit = "number",
        find: Finder | None = None,
        topic: str | None = None,
    ) -> Feature:
        """Any measure of the text; undefined when it has no words."""

        def compute_if_present(document: Document) -> float:
            text: Text = getattr(document, self.field)
            return float(compute(text)) if text.words else math.nan

        return Feature(id, self.group, label, unit, compute_if_present, find, self.field, topic)

    def occurrences(self, id: str, label: str, find: Finder, topic: str | None = None) -> Feature:
        """How often something occurs: per 1,000 words of a body, or a plain count in a headline."""
        if self.field == "title":
            return self.number(id, label, lambda text: len(find(text)), "count", find, topic)
        return self.number(
            id, label, lambda text: 1000 * len(find(text)) / len(text.words), "rate", find, topic
        )

    def sentence_share(self, id: str, label: str, find: Finder, topic: str | None = None) -> Feature:
        """The share of sentences that `find` picks."""
        return self.number(
            id, label, lambda text: len(find(text)) / len(sentence_spans(text)), "share", find, topic
        )


def listed(*names: str) -> Finder:
    """Entries of our own word lists."""
    return lambda text: text.find(lexicons.own(*names))


def matching(pattern: str) -> Finder:
    """Matches of a regular expression."""
    compiled = re.compile(pattern)
    return lambda text: [Span(*match.span()) for match in compiled.finditer(text.text)]


def tagged(*wanted: str) -> Finder:
    """Words with one of these Penn Treebank tags."""

    def find(text: Text) -> list[Span]:
        found = tags(text)
        return [text.span(index) for index in text.word_indexes if found[index] in wanted]

    return find


def own_voice(find: Finder) -> Finder:
    """What `find` picks outside quoted speech: reporting an angry speech is not being angry."""
    return lambda text: text.unquoted(find(text))
