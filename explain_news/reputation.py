"""How publisher ratings move the fake score: one linear term, which is zero for an unrated publisher."""

import math
from dataclasses import dataclass

from explain_news.features.feature import mean
from explain_news.ratings import PublisherRatings
from explain_news.result import Reason

MIDDLING = 0.5
_BEST_FACTUAL = 4


def reliability(rated: PublisherRatings) -> float:
    """From 0 to 1, or NaN. CRED-1 lists only sites that it doubts, so it is the last resort."""
    graded = [grade for grade in (rated.quality, rated.factual / _BEST_FACTUAL) if not math.isnan(grade)]
    return mean(graded) if graded else rated.cred1_score


def distances(reliability: float) -> tuple[float, float]:
    """How far a publisher's rating is below middling, and above."""
    gap = 0.0 if math.isnan(reliability) else reliability - MIDDLING
    return max(-gap, 0.0), max(gap, 0.0)


@dataclass(frozen=True)
class Reputation:
    """Log-odds added for each unit below middling, and taken off for each unit above."""

    below: float
    above: float

    def log_odds(self, reliability: float) -> float:
        below, above = distances(reliability)
        return self.below * below - self.above * above

    def reason(self, rated: PublisherRatings) -> Reason | None:
        value = reliability(rated)
        if not (shap := self.log_odds(value)):
            return None
        *others, last = [rating.rater for rating in rated.ratings]
        raters = f"{', '.join(others)} and {last}" if others else last
        summary = (
            f"The publisher's reliability is rated {value:.2f} on a scale of 0 to 1, "
            f"{'below' if shap > 0 else 'above'} middling, by {raters}"
        )
        return Reason(
            "publisher_ratings", "Publisher ratings", value, MIDDLING, shap, f"{summary.rstrip('.')}.", []
        )
