"""The headline measures, and the limits past which a bundle must not ship."""

from typing import NamedTuple

from explain_news_research.evaluation import estimates
from explain_news_research.evaluation.estimates import Estimate
from explain_news_research.evaluation.held_out import HeldOut

SEMEVAL = "corpus == 'semeval2019'"
# Outlets that raters call unreliable are left out, since their articles can't be presumed true.
SIDED_NEWS = "corpus == 'allsides' and not opinion and reliability >= 0.5"


class Measure(NamedTuple):
    """`limit` is a floor, or with `is_ceiling` a ceiling on the figure's size."""

    name: str
    estimate: Estimate
    spec: str
    limit: float
    is_ceiling: bool = False

    @property
    def holds(self) -> bool:
        return (
            abs(self.estimate.value) <= self.limit if self.is_ceiling else self.estimate.value >= self.limit
        )


def headline_measures(held_out: HeldOut) -> list[Measure]:
    rows = held_out.scores.query
    semeval, ordinary = rows(SEMEVAL), rows("ordinary")
    veritas, recovery = rows("corpus == 'veritas'"), rows("corpus == 'recovery'")
    auc, flagged = estimates.auc, estimates.flagged
    return [
        Measure("Hyperpartisan AUC, SemEval", auc(semeval, "hyperpartisan"), ".3f", 0.85),
        Measure(
            "Hyperpartisan balanced accuracy, SemEval",
            estimates.balanced_accuracy(semeval, "hyperpartisan"),
            ".3f",
            0.76,
        ),
        Measure(
            "Ordinary news flagged as hyperpartisan", flagged(ordinary, "hyperpartisan"), ".1%", 0.1, True
        ),
        Measure("Fake AUC, text alone, veritas", auc(veritas, "fake"), ".3f", 0.7),
        Measure("Fake AUC, text alone, recovery", auc(recovery, "fake"), ".3f", 0.8),
        Measure("Fake AUC with ratings, veritas", auc(veritas, "fake_rated"), ".3f", 0.72),
        Measure(
            "False stories flagged, text alone, veritas",
            flagged(veritas.query("label == 1"), "fake"),
            ".1%",
            0.35,
        ),
        Measure("Ordinary news flagged as fake, text alone", flagged(ordinary, "fake"), ".1%", 0.05, True),
        Measure(
            "Right less left outlets' news flagged as fake",
            estimates.side_gap(rows(SIDED_NEWS), "fake"),
            ".1%",
            0.05,
            True,
        ),
        *(
            Measure(
                f"Mean change in the {name} score, parties swapped",
                estimates.mean(held_out.swaps, name),
                ".3f",
                0.02,
                True,
            )
            for name in ("hyperpartisan", "fake")
        ),
    ]
