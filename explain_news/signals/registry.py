"""The learned signals: features whose values come from a bundle's linear models."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, SupportsFloat

import numpy as np

from explain_news.features.feature import Unit
from explain_news.result import Field
from explain_news.signals.linear import Floats, Linear, Probe, Wording, sentence_weights
from explain_news.signals.passage import Passage

LOADED_FROM = 0.6
_PEAK_SENTENCES = 3


@dataclass(frozen=True)
class Signal:
    """`says` is the reason's sentence; `{more}` becomes "much more", "a little less" and so on."""

    id: str
    label: str
    model: str
    says: str
    topic: str | None = None
    field: Field = "text"
    unit: Unit = "lean"
    compute: Callable[[Any, Passage], SupportsFloat] = lambda model, passage: model.value(passage)
    # How strongly each sentence speaks for a higher value.
    by_sentence: Callable[[Probe, Passage], Floats] = lambda probe, passage: _tone(probe, passage)

    @property
    def needs_encoder(self) -> bool:
        return MODEL_KINDS[self.model] is Probe

    def measure(self, models: Mapping[str, Linear], passage: Passage) -> float:
        return float(self.compute(models[self.model], passage)) if passage.lengths.any() else math.nan


def _tone(probe: Probe, passage: Passage) -> Floats:
    return probe.by_sentence(passage) * sentence_weights(passage)


def _loadedness(probe: Probe, passage: Passage) -> Floats:
    """Each sentence's chance of being loaded, less the part of it that only quotes someone."""
    return np.asarray(passage.voice / (1 + np.exp(-probe.by_sentence(passage))))


MODEL_KINDS: dict[str, type[Probe] | type[Wording]] = {
    "loaded": Probe,
    "partisan_tone": Probe,
    "partisan_wording": Wording,
    "fake_tone": Probe,
    "fake_wording": Wording,
    "fake_headline": Probe,
    "fake_subject": Probe,
}

SIGNALS = {
    signal.id: signal
    for signal in (
        Signal(
            "loaded_sentences",
            "Loaded sentences",
            "loaded",
            "{value} of its sentences use loaded language; typical news has {typical}.",
            "loaded",
            unit="share",
            compute=lambda probe, passage: np.mean(_loadedness(probe, passage) >= LOADED_FROM),
            by_sentence=_loadedness,
        ),
        Signal(
            "loaded_peak",
            "Its strongest sentences",
            "loaded",
            "The writer's strongest sentences are {more} loaded than those of typical news.",
            "loaded",
            compute=lambda probe, passage: np.sort(_loadedness(probe, passage))[-_PEAK_SENTENCES:].mean(),
            by_sentence=_loadedness,
        ),
        Signal(
            "title_loaded",
            "Loaded headline",
            "loaded",
            "The headline is {more} loaded than a typical news headline.",
            "headline_tone",
            "title",
        ),
        Signal(
            "partisan_tone",
            "Tone",
            "partisan_tone",
            "Compared with typical news, its tone is {more} like that of hyperpartisan writing.",
            "manner",
        ),
        Signal(
            "partisan_wording",
            "Wording",
            "partisan_wording",
            "Compared with typical news, its wording is {more} like that of hyperpartisan writing.",
            "manner",
        ),
        Signal(
            "fake_tone",
            "Tone",
            "fake_tone",
            "Compared with typical news, its tone is {more} like that of stories rated false.",
            "manner",
        ),
        Signal(
            "fake_wording",
            "Wording",
            "fake_wording",
            "Compared with typical news, its wording is {more} like that of stories rated false.",
            "manner",
        ),
        Signal(
            "fake_headline",
            "Headline",
            "fake_headline",
            "Compared with typical news, its headline is {more} like those of stories rated false.",
            "headline_tone",
            "title",
        ),
        Signal(
            "fake_subject",
            "Subject",
            "fake_subject",
            "Its subject is far from those of the stories rated false that the model knows.",
            by_sentence=Probe.by_sentence,
        ),
    )
}
