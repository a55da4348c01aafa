"""Semantic structure (SEMA). Word lists stand in for the Perspective API's toxicity score."""

from bisect import bisect_right

from explain_news.features import lexicons
from explain_news.features.document import Document, Span, Text, sentence_spans
from explain_news.features.feature import Family, Feature, listed, mean, own_voice

_BODY = Family("SEMA")
_TOXIC = listed("insults", "swearing", "condemnation")


def _toxic_sentences(text: Text) -> list[Span]:
    spans = sentence_spans(text)
    starts = [span.start for span in spans]
    return sorted({spans[bisect_right(starts, word.start) - 1] for word in _TOXIC(text)})


def _headline_support(document: Document) -> float:
    """The share of the headline's content words that the body repeats, by their first five letters."""
    in_body = {word[:5] for word in document.text.words}
    content = set(document.title.words) - lexicons.entries("function_words")
    return mean([word[:5] in in_body for word in content])


FEATURES = [
    _BODY.sentence_share("toxicity", "Sentences with abuse or swearing", _toxic_sentences, "hostility"),
    _BODY.occurrences("insults", "Insults and mockery", own_voice(listed("insults")), "hostility"),
    _BODY.occurrences("swearing", "Swear words", own_voice(listed("swearing"))),
    Family("SEMA", "title").occurrences("title_toxicity", "Abusive words in the headline", own_voice(_TOXIC)),
    Feature("headline_support", "SEMA", "Headline words that the body bears out", "share", _headline_support),
]
