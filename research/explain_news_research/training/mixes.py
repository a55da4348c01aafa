"""Which rows teach each model, as which class, and with what share of the weight."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from explain_news_research.training.rows import Mask, Rows

# A share of 1 weighs as much as this many articles.
_ARTICLES_A_SHARE = 300
_LENGTH_STEPS = (200, 300, 400, 550, 800, 1300)


class Part(NamedTuple):
    query: str
    label: int
    share: float


class Lesson(NamedTuple):
    """A label and a weight for every row; most rows' weights are zero."""

    labels: Mask
    weights: NDArray[np.float64]


class Mix(NamedTuple):
    parts: tuple[Part, ...]
    balances_lengths: bool = False

    def lesson(self, rows: Rows) -> Lesson:
        labels, weights = np.zeros(len(rows.about), bool), np.zeros(len(rows.about))
        for query, label, share in self.parts:
            inside = rows.where(query)
            # A large publisher counts for more than a small one, but not in proportion.
            publishers = rows.about.publisher[inside]
            spread = publishers.map(publishers.value_counts()).to_numpy(float) ** -0.5
            labels[inside], weights[inside] = label, spread / spread.sum() * share * _ARTICLES_A_SHARE
        if self.balances_lengths:
            # Half way, in logs: full balance would rest on a handful of long false stories.
            step = np.digitize(rows.about.words, _LENGTH_STEPS)
            odds = (np.bincount(step, weights * labels) + 1) / (np.bincount(step, weights * ~labels) + 1)
            weights *= odds[step] ** np.where(labels, -0.5, 0.5)
        weights[labels] *= weights[~labels].sum() / weights[labels].sum()
        return Lesson(labels, weights)


LOADED = Mix((Part("corpus == 'babe' and label == 1", 1, 6), Part("corpus == 'babe' and label == 0", 0, 6)))

HYPERPARTISAN = Mix(
    (
        Part("corpus == 'semeval2019' and label == 1", 1, 1),
        Part("corpus == 'semeval2019' and label == 0", 0, 1),
    )
)

# SemEval is small, so the linear signals also learn from outlets' leans, with both sides weighed alike.
HYPERPARTISAN_WEAK = Mix(
    (
        *(part._replace(share=2) for part in HYPERPARTISAN.parts),
        Part("ordinary and not extreme", 0, 1),
        Part("corpus == 'buzzfeed' and lean == 'center'", 0, 0.15),
        *(
            Part(f"lean == '{side}' and {query}", 1, share)
            for side in ("left", "right")
            for query, share in (
                ("corpus == 'allsides' and extreme and not opinion", 0.25),
                ("corpus == 'allsides' and opinion", 0.25),
                ("corpus == 'buzzfeed'", 0.075),
            )
        ),
    )
)

FAKE = Mix(
    (
        Part("corpus == 'fakenewsnet' and label == 1", 1, 1),
        Part("corpus == 'buzzfeed' and label == 1", 1, 1),
        Part("corpus == 'horne2017' and label == 1", 1, 1),
        Part("corpus == 'golbeck2018' and label == 1", 1, 0.5),
        # Satire is invented too, and hoax sites call themselves satire.
        Part("satire", 1, 0.3),
        Part("corpus == 'fakenewsnet' and label == 0", 0, 1),
        Part("corpus == 'horne2017' and label == 0", 0, 1),
        Part("corpus == 'buzzfeed' and label == 0 and lean == 'center'", 0, 0.7),
        # True stories of partisan pages teach that slant is not falsity.
        Part("corpus == 'buzzfeed' and label == 0 and lean != 'center'", 0, 0.6),
        # The false stories end in 2018. Later news would teach that every later topic is true.
        Part("ordinary and year <= 2018", 0, 0.2),
        Part("sound_news and lean != 'center' and reliability > 0.6 and year <= 2018", 0, 2),
        Part("corpus == 'openings' and year <= 2018 and (centre_news or reliability > 0.7)", 0, 0.3),
        # The other true stories are politics. Without these, science, sport and recipes would pass for false.
        Part("corpus == 'semeval2019' and label == 0 and not reliability < 0.45", 0, 0.5),
        Part("corpus in ('allsides', 'openings') and soft and reliability > 0.5 and not opinion", 0, 1.5),
    ),
    balances_lengths=True,
)

MODEL_MIXES = {
    "loaded": LOADED,
    "partisan_tone": HYPERPARTISAN_WEAK,
    "partisan_wording": HYPERPARTISAN_WEAK,
    "fake_tone": FAKE,
    "fake_wording": FAKE,
    "fake_headline": FAKE,
    "fake_subject": FAKE,
}
