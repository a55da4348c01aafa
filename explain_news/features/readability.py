"""Readability (part of SYNT), from textstat."""

import warnings
from functools import cache
from typing import Any

from explain_news.features.document import Text, analysis, sentences
from explain_news.features.feature import Family, Feature
from explain_news.features.tokens import is_word

# id: textstat's method, and the label.
_MEASURES = {
    "flesch": ("flesch_reading_ease", "Reading ease (Flesch)"),
    "kincaid": ("flesch_kincaid_grade", "Reading grade (Flesch-Kincaid)"),
    "fog": ("gunning_fog", "Reading grade (Gunning Fog)"),
    "dale_chall": ("dale_chall_readability_score", "Word difficulty (Dale-Chall)"),
    "smog": ("smog_index", "Reading grade (SMOG)"),
    "ari": ("automated_readability_index", "Reading grade (ARI)"),
    "coleman_liau": ("coleman_liau_index", "Reading grade (Coleman-Liau)"),
    "lix": ("lix", "Reading difficulty (LIX)"),
    "syllables_per_word": ("avg_syllables_per_word", "Syllables per word"),
}
# With a hyphen, textstat counts syllables with pyphen; with "en_US" it downloads an NLTK corpus.
_LANGUAGE = "en-US"


@cache
def _textstat() -> Any:
    from textstat.textstat import textstatistics

    # The same language code makes it say that it uses its English word list, which is what we want.
    warnings.filterwarnings("ignore", f"There is no easy words vocabulary for {_LANGUAGE}")
    instance = textstatistics()
    instance.set_lang(_LANGUAGE)
    return instance


def _forget_texts() -> None:
    """Empty textstat's caches, which keep whole texts, and pyphen's, which keeps every word."""
    from textstat import backend

    for module in (backend.counts, backend.metrics, backend.selections, backend.transformations):
        for function in vars(module).values():
            if hasattr(function, "cache_clear"):
                function.cache_clear()
    syllable_cache = backend.utils.get_pyphen(_LANGUAGE).hd.cache
    if len(syllable_cache) > 50_000:
        syllable_cache.clear()


@analysis
def _measures(text: Text) -> dict[str, float]:
    # textstat ends a sentence at every full stop, "U.S." included, so it gets ours and no others.
    plain = ". ".join(
        " ".join(text.lower[index].replace(".", "")[:40] for index in each if is_word(text.lower[index]))
        for each in sentences(text)
    )
    values = {id: getattr(_textstat(), method)(plain) for id, (method, _) in _MEASURES.items()}
    _forget_texts()
    return values


def _feature(id: str, label: str) -> Feature:
    return Family("SYNT").number(id, label, lambda text: _measures(text)[id], topic="readability")


FEATURES = [_feature(id, label) for id, (_, label) in _MEASURES.items()]
