"""A researcher's CSV or JSON Lines as a table to search."""

from collections.abc import Callable, Collection
from pathlib import Path

import numpy as np

from explain_news.errors import ExplainNewsError
from explain_news.features import REGISTRY
from explain_news_research.columns import Columns
from explain_news_research.search.table import Table, make_table

# Row numbers give the label away in any file that is sorted by it. The second is what pandas calls them.
_NEVER_FEATURES = ("id", "Unnamed: 0", "publisher")


def read_table(
    path: Path,
    label: str,
    *,
    group: str | None = None,
    ignore: Collection[str] = (),
    on_notice: Callable[[str], None] = lambda notice: None,
) -> Table:
    """Every numeric column is a feature. `on_notice` hears of each column and row that is left out."""
    columns = Columns.read(path, [label])
    named = {columns.require(name) for name in (label, *ignore, *([group] if group else []))}
    if group and columns.require(group) == columns.require(label):
        raise ExplainNewsError(f"{label!r} can't be both the label and the group.")
    reserved = {columns.find(name) for name in _NEVER_FEATURES}
    others = [name for name in columns.names if name not in named]
    features = [name for name in others if name not in reserved and columns.is_numeric(name)]
    if not features:
        raise ExplainNewsError(
            f"{path} has no numeric column besides the label. "
            "To turn articles into numbers, run: explain-news-research features"
        )
    if left_out := [name for name in others if name not in features]:
        on_notice(f"Not features (text, empty or an id): {', '.join(map(repr, left_out))}.")

    labels = np.array(columns.labels(label), float)
    labelled = ~np.isnan(labels)
    if not labelled.all():
        on_notice(f"Rows without a label are left out: {_lines(columns, ~labelled)}.")
    source = group or columns.find("publisher")
    cells = columns.texts(source) if source else []
    if group and not all(cells):
        blank = np.array([not cell for cell in cells]) & labelled
        if blank.any():
            on_notice(f"Rows without a {group!r} are each a group of their own: {_lines(columns, blank)}.")
    publishers = _publishers([cell for cell, kept in zip(cells, labelled, strict=False) if kept])
    if group and publishers is None:
        raise ExplainNewsError(f"The column {group!r} of {path} is empty, so it can't make folds.")
    return make_table(
        np.column_stack([columns.numbers(name) for name in features])[labelled],
        labels[labelled],
        [" ".join(name.split()) for name in features],
        groups=publishers if group else None,
        publishers=publishers,
        families=[REGISTRY[name].group for name in features] if set(features) <= set(REGISTRY) else None,
    )


def _publishers(cells: list[str | None]) -> list[str] | None:
    """One spelling a publisher, so that CNN and cnn share a fold."""
    if not any(cells):
        return None
    return [" ".join(cell.casefold().split()) if cell else f"Row {row}" for row, cell in enumerate(cells)]


def _lines(columns: Columns, chosen: np.ndarray) -> str:
    return f"{chosen.sum():,}, the first on line {columns.lines[chosen.argmax()]}"
