"""The features that each score's search may use, and which way each may move the score.

A feature is here only if its direction makes sense to a reader. Left out are length, topics, punctuation
that corpora set differently, and the address, so that a text scores the same wherever it is published.
"""

from explain_news.bands import ScoreName
from explain_news.signals.registry import SIGNALS


def _pool(raising: str, lowering: str) -> dict[str, int]:
    return dict.fromkeys(raising.split(), 1) | dict.fromkeys(lowering.split(), -1)


POOLS: dict[ScoreName, dict[str, int]] = {
    "hyperpartisan": _pool(
        raising="""partisan_wording partisan_tone loaded_sentences loaded_peak title_loaded political_labels
        condemnation insults media_attacks certainty obligation adverbs questions exclamations""",
        lowering="attribution weekdays numbers",
    ),
    "fake": _pool(
        raising="""fake_wording fake_tone fake_headline loaded_sentences title_capital_freq
        title_shouted_words title_hype title_exclamations exclamations shouted_words sharing conspiracy hype
        hearsay media_attacks insults certainty second_person""",
        lowering="attribution weekdays headline_support hedges",
    ),
}

NAMED = sorted({id for pool in POOLS.values() for id in pool} - SIGNALS.keys())
