"""A researcher's own search as a bundle."""

from dataclasses import asdict, replace

import pandas as pd

from explain_news.bands import ScoreName
from explain_news.bundle import Bundle
from explain_news.errors import ExplainNewsError
from explain_news.features import REGISTRY
from explain_news_research.search.clusters import find_clusters
from explain_news_research.search.engine import Run
from explain_news_research.search.folds import assign_folds
from explain_news_research.training.committees import Sample, Threshold, fit_committee


def export(run: Run, score: ScoreName, base: Bundle, clusters: int | None = None) -> Bundle:
    """`base`, with one score given by the best model of each of the run's clusters, at even odds.

    The table's rows labelled 0 stand for ordinary news.
    """
    table = run.table
    prototypes = [run.features(model) for model in find_clusters(run, clusters).by_auc]
    _check_servable(prototypes)
    values = pd.DataFrame(table.values, columns=table.names.tolist())
    sample = Sample(
        values[[name for name in values if name in REGISTRY]],
        table.labels,
        table.weights / table.weights.mean(),
        assign_folds(table, run.settings.seed),
        dict(zip(table.names.tolist(), table.monotone.tolist(), strict=True)),
        ordinary=~table.labels,
    )
    committee, _ = fit_committee(sample, prototypes, Threshold(~table.labels, 1, True), run.settings.seed)
    search = {**asdict(run.settings), "rows": len(table.labels), "by_publisher": table.groups is not None}
    origin = base.origin | {"exported": base.origin.get("exported", {}) | {score: search}}
    return replace(base, committees=base.committees | {score: [committee]}, origin=origin)


def _check_servable(prototypes: list[list[str]]) -> None:
    foreign = [[name for name in features if name not in REGISTRY] for features in prototypes]
    if faults := [
        f"prototype {number} needs {', '.join(names)}" for number, names in enumerate(foreign, 1) if names
    ]:
        raise ExplainNewsError(
            f"Nothing was exported, because a page can't supply these features: {'; '.join(faults)}. "
            "Search again with --ignore for each column that `explain-news-research features` didn't compute."
        )
