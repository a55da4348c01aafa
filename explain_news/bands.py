"""A score's band, and the sentence on what that band tells a reader."""

import math
from typing import Literal

from explain_news.committee import Committee
from explain_news.result import HIGH_FROM, Band

ScoreName = Literal["hyperpartisan", "fake"]

_MEANINGS: dict[ScoreName, dict[Band, str]] = {
    "hyperpartisan": {
        "low": "Reads like ordinary news, though {flagged} hyperpartisan articles score this low too.",
        "elevated": "More opinionated than most news, but not flagged: {ordinary} ordinary articles "
        "and {flagged} hyperpartisan ones score here.",
        "high": "Resembles hyperpartisan writing: {flagged} such articles score this high, "
        "and so do {ordinary} ordinary ones.",
    },
    "fake": {
        "low": "Resembles ordinary news, which says nothing of its facts: "
        "{flagged} stories rated false score this low too.",
        "elevated": "Shares some traits with stories rated false, but is not flagged: "
        "{ordinary} ordinary articles score here too.",
        "high": "Resembles stories rated false, so check it elsewhere: {flagged} of those score this high, "
        "and so do {ordinary} ordinary articles.",
    },
}


def score_of(log_odds: float) -> float:
    return (1 + math.tanh(log_odds / 2)) / 2


def band_of(score: float, elevated_from: float) -> Band:
    return "high" if score >= HIGH_FROM else "elevated" if score >= elevated_from else "low"


def meaning_of(name: ScoreName, band: Band, committee: Committee) -> str:
    rates = committee.rates[band]
    return _MEANINGS[name][band].format(ordinary=_in_words(rates.ordinary), flagged=_in_words(rates.flagged))


def _in_words(share: float) -> str:
    """A rate as people say it. A percentage would be taken for the score."""
    if share < 0.01:
        return "under 1 in 100"
    if share > 0.95:
        return "nearly all"
    if share > 0.28:
        return f"about {round(10 * share)} in 10"
    one_in = round(1 / share)
    return f"about 1 in {one_in if one_in <= 20 else 5 * round(one_in / 5)}"
