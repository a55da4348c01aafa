"""The task's four measures, and the folds that they are averaged over."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike, NDArray
from sklearn.metrics import accuracy_score, precision_recall_fscore_support
from sklearn.model_selection import StratifiedGroupKFold, StratifiedKFold

from explain_news.errors import ExplainNewsError

FOLDS = 10
MEASURES = ("Accuracy", "Precision", "Recall", "F1")

Rows = NDArray[np.intp]
# The training rows, and the held-out rows.
Split = tuple[Rows, Rows]


def scores(labels: ArrayLike, predictions: ArrayLike) -> dict[str, float]:
    """In per cent, with label 1 as the positive class."""
    *others, _ = precision_recall_fscore_support(labels, predictions, average="binary", zero_division=0)
    values = (accuracy_score(labels, predictions), *others)
    return {name: 100 * float(value) for name, value in zip(MEASURES, values, strict=True)}


def every_row_grouped(groups: Sequence[str | None]) -> list[str]:
    """A row of unknown group is a group of its own."""
    return [group or f"row {row}" for row, group in enumerate(groups)]


def ten_folds(labels: Rows, seed: int | None, groups: Sequence[str | None] | None = None) -> list[Split]:
    """Stratified folds: in the rows' own order without a seed, and never splitting a group."""
    members = np.array(every_row_grouped(groups or [None] * len(labels)))
    for label in (0, 1):
        if (found := len(set(members[labels == label]))) < FOLDS:
            unit = "groups" if groups else "rows"
            raise ExplainNewsError(
                f"Ten folds need each label in ten {unit}, but label {label} is in {found}."
            )
    if groups:
        return list(
            StratifiedGroupKFold(FOLDS, shuffle=True, random_state=seed).split(labels, labels, members)
        )
    return list(StratifiedKFold(FOLDS, shuffle=seed is not None, random_state=seed).split(labels, labels))
