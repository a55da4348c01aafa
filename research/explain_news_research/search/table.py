"""What a search runs on: numbers, labels and, optionally, groups, weights and constraints."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray

from explain_news.errors import ExplainNewsError

MOST_FEATURES = 2000
SEPARATOR = "|"
# XGBoost refuses infinity, and trees need only the order of the values.
_LARGEST_VALUE = 1e38


@dataclass(frozen=True, eq=False)
class Table:
    """Make one with `make_table`, which checks it."""

    values: NDArray[np.float64]
    labels: NDArray[np.bool_]
    names: NDArray[np.str_]
    weights: NDArray[np.float64]
    monotone: NDArray[np.int8]
    # Rows of one group always share a fold.
    groups: NDArray[np.str_] | None = None
    # For the report alone: who published each row, and each feature's family (LEXI, ENGA, ...).
    publishers: NDArray[np.str_] | None = None
    families: NDArray[np.str_] | None = None


def make_table(
    values: ArrayLike,
    labels: ArrayLike,
    names: Sequence[str],
    *,
    groups: ArrayLike | None = None,
    weights: ArrayLike | None = None,
    monotone: Mapping[str, int] | None = None,
    publishers: ArrayLike | None = None,
    families: Sequence[str] | None = None,
) -> Table:
    """A table of rows by features, with NaN where a value is missing, and labels of 0 and 1.

    Weights count in training and in the AUC. `monotone` maps a name to 1 (may only raise a score) or -1.
    """
    _check_names(names)
    if not np.isin(np.asarray(labels), (0, 1)).all():
        raise ExplainNewsError("Every label must be 0 or 1.")
    table = Table(
        values=np.clip(np.asarray(values, np.float64), -_LARGEST_VALUE, _LARGEST_VALUE),
        labels=np.asarray(labels, bool),
        names=np.asarray(names, str),
        weights=np.ones(np.shape(labels)) if weights is None else np.asarray(weights, np.float64),
        monotone=np.array([(monotone or {}).get(name, 0) for name in names], np.int8),
        groups=_texts(groups),
        publishers=_texts(groups if publishers is None else publishers),
        families=_texts(families),
    )
    rows = len(table.labels)
    if table.values.shape != (rows, len(names)):
        raise ExplainNewsError(
            f"The values have shape {table.values.shape}, but there are {rows} labels and {len(names)} names."
        )
    for what in ("weights", "groups", "publishers"):
        if (column := getattr(table, what)) is not None and len(column) != rows:
            raise ExplainNewsError(f"There are {len(column)} {what} for {rows} rows.")
    if not (np.isfinite(table.weights) & (table.weights > 0)).all():
        raise ExplainNewsError("Every weight must be a number above zero.")
    return table


def _check_names(names: Sequence[str]) -> None:
    if not 1 <= len(names) <= MOST_FEATURES:
        raise ExplainNewsError(f"A search takes 1 to {MOST_FEATURES:,} numeric columns, not {len(names):,}.")
    for name, times in Counter(names).items():
        if times > 1:
            raise ExplainNewsError(f"Two columns are named {name!r}. Rename one.")
        if not name.isprintable():
            raise ExplainNewsError(f"Rename the column {name!r}: its name has a control character.")
        if SEPARATOR in name:
            raise ExplainNewsError(f"Rename the column {name!r}: {SEPARATOR} separates names in models.csv.")


def _texts(column: ArrayLike | None) -> NDArray[np.str_] | None:
    return None if column is None else np.array([str(cell) for cell in np.asarray(column, object)])
