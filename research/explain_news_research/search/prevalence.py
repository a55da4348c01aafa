"""What each feature does for the models that have it: sections 4.1, 4.2 and 4.3.1."""

import math

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from explain_news_research.search.clusters import TOP_SHARE, Clusters, top_models
from explain_news_research.search.engine import Run

_MOST_TYPES = 10


def feature_statistics(run: Run) -> pd.DataFrame:
    """A row a feature, best first.

    `auc` and `mad` are means over the models that have it. `top` is the share of the best tenth that has it;
    `steady` and `unsteady` are the same within that tenth's own tenths of lowest and highest MAD.
    """
    everything, top = np.arange(len(run.auc)), top_models(run)
    by_mad = top[np.argsort(run.mad[top], kind="stable")]
    tenth = math.ceil(len(top) * TOP_SHARE)
    models = pd.Series(_totals(run, everything))
    columns = {
        "group": "" if run.table.families is None else run.table.families,
        "models": models.astype(int),
        "auc": _totals(run, everything, run.auc) / models,
        "mad": _totals(run, everything, run.mad) / models,
        "top": _totals(run, top) / len(top),
        "steady": _totals(run, by_mad[:tenth]) / tenth,
        "unsteady": _totals(run, by_mad[-tenth:]) / tenth,
    }
    statistics = pd.DataFrame(columns).set_axis(pd.Index(run.table.names.tolist(), name="feature"))
    return statistics.sort_values("auc", ascending=False, kind="stable")


def null_ratios(run: Run, clusters: Clusters) -> pd.DataFrame:
    """Clusters by types of feature: how many times as often a type occurs as it would by chance."""
    numbers = range(len(clusters.by_auc))
    counts = pd.DataFrame([_totals(run, clusters.top[clusters.cluster_of == number]) for number in numbers])
    types = run.table.families
    if types is None:
        # Without the paper's groups, each of the commonest features is a type of its own.
        is_common = counts.sum().rank(method="first", ascending=False) < _MOST_TYPES
        types = np.where(is_common, run.table.names, "(others)")
    counts = counts.T.groupby(types).sum().T
    counts = counts.loc[:, counts.sum() > 0]
    expected = np.outer(counts.sum(axis=1), counts.sum()) / counts.to_numpy().sum()
    return (counts / expected).set_axis(pd.Index([number + 1 for number in numbers], name="cluster"))


def _totals(
    run: Run, models: NDArray[np.intp], amounts: NDArray[np.float64] | None = None
) -> NDArray[np.float64]:
    """For each feature, how many of the models have it, or the sum of their amounts."""
    # Shifted by one, so that UNUSED lands in a spare first bin.
    bins = len(run.table.names) + 1
    totals = [np.bincount(place + 1, amounts, bins) for place in run.members[models].T]
    return np.asarray(np.sum(totals, axis=0, dtype=float)[1:])
