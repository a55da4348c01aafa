"""A reason's evidence, cut down to what fits under it."""

import re
import textwrap
from collections import Counter

from explain_news.result import Evidence, ScoredArticle

_PHRASE_CHARACTERS = 28
_MAX_PHRASES = 8
_MAX_PASSAGES = 2
_PASSAGE_CHARACTERS = 170
_CONTEXT_CHARACTERS = 40
_SENTENCE_START = re.compile(r"(?s:.*)(?:[.!?]\"? |\n)")


def quotations(evidence: list[Evidence], article: ScoredArticle) -> list[str]:
    """One line of distinct words with their counts, or a line for each of the first passages."""
    if not evidence:
        return []
    if not any(character.isalnum() for quote in evidence for character in quote.text):
        return _passages([_with_lead_in(quote, article) for quote in evidence])
    if all(len(quote.text) <= _PHRASE_CHARACTERS for quote in evidence):
        return [_phrases([quote.text for quote in evidence])]
    return _passages([quote.text for quote in evidence])


def _phrases(phrases: list[str]) -> str:
    spellings = {phrase.lower(): phrase for phrase in reversed(phrases)}
    counts = Counter(phrase.lower() for phrase in phrases)
    shown = [f"“{spellings[key]}”" + (f" ×{count}" if count > 1 else "") for key, count in counts.items()]
    return ", ".join(shown[:_MAX_PHRASES]) + _and_more(len(shown) - _MAX_PHRASES)


def _passages(passages: list[str]) -> list[str]:
    distinct = list(dict.fromkeys(passages))
    shown = [
        f"“{textwrap.shorten(passage, _PASSAGE_CHARACTERS, placeholder='…')}”"
        for passage in distinct[:_MAX_PASSAGES]
    ]
    shown[-1] += _and_more(len(distinct) - _MAX_PASSAGES)
    return shown


def _with_lead_in(mark: Evidence, article: ScoredArticle) -> str:
    """A punctuation mark says little without the words before it."""
    text: str = getattr(article, mark.field)
    start = max(0, mark.start - _CONTEXT_CHARACTERS)
    before = text[start : mark.start]
    if boundary := _SENTENCE_START.match(before.rstrip()):
        return before[boundary.end() :] + mark.text
    return (f"…{before.partition(' ')[2]}" if start else before) + mark.text


def _and_more(count: int) -> str:
    return f" and {count} more" if count > 0 else ""
