"""Psycholinguistic cues (PSYC). Our own lists, Empath and VADER stand in for LIWC, which is not free."""

from explain_news.features import lexicons
from explain_news.features.feature import Family, Feature, Finder, listed, own_voice

_BODY, _HEADLINE = Family("PSYC"), Family("PSYC", "title")

# list: label, topic.
_RHETORIC = {
    "hedges": ("Cautious words", None),
    "certainty": ("Claims of certainty", "emphasis"),
    "intensifiers": ("Intensifiers", "emphasis"),
    "absolutes": ("Sweeping words", "sweeping"),
    "causation": ("Words of cause", None),
    "obligation": ("Saying what must be done", None),
    "insight": ("Words of thinking and knowing", None),
    "contrast": ("Words of contrast", None),
    "urgency": ("Urgent words", "hype"),
    "sharing": ("Calls to share or react", None),
    "conspiracy": ("Talk of plots and cover-ups", None),
    "media_attacks": ("Talk of the media and its narrative", None),
    "political_labels": ("Political labels", None),
    "condemnation": ("Words of moral condemnation", "hostility"),
    "hype": ("Sensational words", "hype"),
    "informal": ("Chatty words", None),
}
# The Empath categories that are nearest to LIWC's.
_THEMES = """anger fear sadness disgust joy surprise trust hate ridicule deception shame violence death power
achievement money work family friends religion health body sexual leisure home hearing optimism suffering
dispute affection"""


def _theme(category: str) -> Feature:
    label = f"Words about {category}"
    return _BODY.occurrences(f"theme_{category}", label, lambda text: text.find(lexicons.empath(category)))


def _valence(lowest: float, highest: float) -> Finder:
    return lambda text: text.find(lexicons.vader(lowest, highest))


FEATURES = [
    *(_BODY.occurrences(id, label, own_voice(listed(id)), topic) for id, (label, topic) in _RHETORIC.items()),
    *map(_theme, _THEMES.split()),
    _BODY.occurrences("positive_words", "Positive words", own_voice(_valence(1, 4))),
    _BODY.occurrences("negative_words", "Negative words", own_voice(_valence(-4, -1)), "negativity"),
    _BODY.occurrences("harsh_words", "Strongly negative words", own_voice(_valence(-4, -2.5)), "negativity"),
    _HEADLINE.occurrences("title_hype", "Sensational words in the headline", listed("hype", "urgency")),
    _HEADLINE.occurrences(
        "title_emphasis", "Emphatic words in the headline", listed("intensifiers", "absolutes", "certainty")
    ),
    _HEADLINE.occurrences("title_positive_words", "Positive words in the headline", _valence(1, 4)),
    _HEADLINE.occurrences("title_negative_words", "Negative words in the headline", _valence(-4, -1)),
]
