"""Subjectivity cues (SUBJ), from TextBlob's sentiment lexicon."""

from typing import NamedTuple

from explain_news.features.document import Span, Text, analysis, sentences
from explain_news.features.feature import Family, Finder, mean, own_voice, variance
from explain_news.features.pattern import english

_BODY, _HEADLINE = Family("SUBJ"), Family("SUBJ", "title")


class _Assessment(NamedTuple):
    span: Span
    polarity: float
    subjectivity: float


@analysis
def _assessments(text: Text) -> list[_Assessment]:
    """The phrases that TextBlob rates, with their places."""
    found = []
    for sentence in sentences(text):
        # Only what can carry or turn a sentiment: TextBlob tries every other short token as an emoticon.
        tokens = [
            t if t.isalpha() or t in ("n't", "!") or "-" in t else "."
            for t in text.lower[sentence.start : sentence.stop]
        ]
        place = 0
        for words, polarity, subjectivity, _ in english().sentiment(tokens).assessments:
            rated = [word for word in words if word != "!"][-1]
            index = tokens.index(rated, place) if rated in tokens[place:] else place
            place = min(index + 1, len(tokens) - 1)
            found.append(_Assessment(text.span(sentence.start + index), polarity, subjectivity))
    return found


def _polarity(text: Text) -> float:
    """From -1 to 1; TextBlob calls a text with no rated word neutral."""
    return mean([each.polarity for each in _assessments(text)] or [0])


def _subjectivity(text: Text) -> float:
    """From 0 to 1."""
    return mean([each.subjectivity for each in _assessments(text)] or [0])


def _subjective_from(lowest: float) -> Finder:
    return lambda text: [each.span for each in _assessments(text) if each.subjectivity >= lowest]


def _charged(text: Text) -> list[Span]:
    return [each.span for each in _assessments(text) if abs(each.polarity) >= 0.6]


_SUBJECTIVE = _subjective_from(0.8)

FEATURES = [
    _BODY.number("polarity", "Sentiment, from -1 to 1", _polarity, find=_charged),
    _BODY.number(
        "subjectivity", "Subjectivity, from 0 to 1", _subjectivity, find=_SUBJECTIVE, topic="subjective"
    ),
    _BODY.number(
        "polarity_spread",
        "Swings of sentiment",
        lambda t: variance([a.polarity for a in _assessments(t)]),
        find=_charged,
    ),
    _BODY.occurrences(
        "subjective_words", "Words of personal judgement", own_voice(_SUBJECTIVE), "subjective"
    ),
    _BODY.occurrences("charged_words", "Words of strong praise or blame", own_voice(_charged), "subjective"),
    _HEADLINE.number("title_polarity", "Headline sentiment, from -1 to 1", _polarity, find=_charged),
    _HEADLINE.number(
        "title_subjectivity", "Headline subjectivity, from 0 to 1", _subjectivity, find=_SUBJECTIVE
    ),
]
