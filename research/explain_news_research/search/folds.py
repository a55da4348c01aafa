"""Which fold holds out each row."""

import numpy as np
from numpy.typing import NDArray
from sklearn.model_selection import StratifiedGroupKFold, StratifiedKFold

from explain_news.errors import ExplainNewsError
from explain_news_research.search.table import Table

FOLDS = 5


def assign_folds(table: Table, seed: int) -> NDArray[np.intp]:
    """Five stratified folds, each with both labels, that never split one of the table's groups."""
    members, unit = (
        (np.arange(len(table.labels)), "rows") if table.groups is None else (table.groups, "groups")
    )
    for label in (0, 1):
        if (found := len(np.unique(members[table.labels == label]))) < FOLDS:
            raise ExplainNewsError(
                f"{FOLDS} folds need each label in at least {FOLDS} {unit}, but label {label} is in {found}."
            )
    if table.groups is None:
        splits = StratifiedKFold(FOLDS, shuffle=True, random_state=seed).split(table.values, table.labels)
    else:
        splitter = StratifiedGroupKFold(FOLDS, shuffle=True, random_state=seed)
        splits = splitter.split(table.values, table.labels, table.groups)
    folds = np.empty(len(table.labels), np.intp)
    for fold, (_, held_out) in enumerate(splits):
        if len(np.unique(table.labels[held_out])) < 2:
            raise ExplainNewsError(
                f"The groups are so uneven that fold {fold + 1} lacks one of the labels and has no AUC. "
                "Use more groups, or another seed."
            )
        folds[held_out] = fold
    return folds
