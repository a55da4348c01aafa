"""Section 4 of Reis et al. for any search, and what the paper leaves out."""

import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass
from typing import Any

import numpy as np
import pandas as pd

from explain_news.errors import ExplainNewsError
from explain_news_research.search.clusters import Clusters, find_clusters
from explain_news_research.search.engine import Run
from explain_news_research.search.model_map import ModelMap, map_models
from explain_news_research.search.optimism import (
    leading_models,
    luck_of_picking,
    nested_sample,
    on_held_out_publishers,
)
from explain_news_research.search.plan import Members
from explain_news_research.search.prevalence import feature_statistics, null_ratios

GOOD_AUC = 0.85
SUMMARY_FORMAT = 1
MOST_DRAWN_CLUSTERS = 20


@dataclass(frozen=True, eq=False)
class Analysis:
    """Make one with `analyse`."""

    run: Run
    clusters: Clusters
    features: pd.DataFrame
    ratios: pd.DataFrame
    prototypes: pd.DataFrame
    map: ModelMap | None
    publishers: pd.DataFrame | None
    luck: pd.DataFrame

    def summary(self) -> dict[str, Any]:
        """Every number of the report, ready for JSON."""
        run, top = self.run, self.run.auc[self.clusters.top]
        summary = {
            "format": SUMMARY_FORMAT,
            "settings": asdict(run.settings),
            "rows": len(run.table.labels),
            "rows_labelled_1": int(run.table.labels.sum()),
            "folds": "random" if run.table.groups is None else "grouped",
            "models": len(run.auc),
            "whole_plan": run.whole_plan,
            "median_auc": float(np.median(run.auc)),
            "share_above_0.85": float(np.mean(run.auc > GOOD_AUC)),
            "top_tenth": {"models": len(top), "lowest_auc": top.min(), "highest_auc": top.max()},
            "silhouettes": self.clusters.silhouettes,
            "cluster_sizes": np.bincount(self.clusters.cluster_of).tolist(),
            "cohesion": self.map and {"found": self.map.cohesion, "by_chance": self.map.chance_cohesion},
            "prototypes": records(self.prototypes),
            "null_ratios": self.ratios.to_dict("index"),
            "held_out_publishers": None if self.publishers is None else records(self.publishers),
            "nested_sample": nested_sample(run),
            "luck": records(self.luck),
            "features": records(self.features),
        }
        return dict(json.loads(json.dumps(summary), parse_float=lambda number: round(float(number), 5)))


def analyse(
    run: Run, *, k: int | None = None, baselines: Mapping[str, Members] | None = None, jobs: int = -1
) -> Analysis:
    """`k` fixes the number of clusters. `baselines` are more models to try on held-out publishers."""
    if k and k > MOST_DRAWN_CLUSTERS:
        raise ExplainNewsError(f"A report draws at most {MOST_DRAWN_CLUSTERS} clusters, not {k}.")
    clusters = find_clusters(run, k)
    picked = {
        **leading_models(run),
        "Prototypes by AUC": np.array(clusters.by_auc),
        "Prototypes by centroid": np.array(clusters.by_centroid),
    }
    sets = {**{name: run.members[models] for name, models in picked.items()}, **(baselines or {})}
    return Analysis(
        run,
        clusters,
        features=feature_statistics(run),
        ratios=null_ratios(run, clusters),
        prototypes=_prototypes(run, clusters),
        map=map_models(run, clusters),
        publishers=on_held_out_publishers(run, sets),
        luck=luck_of_picking(run, jobs),
    )


def records(frame: pd.DataFrame) -> list[dict[str, Any]]:
    """A table's rows for JSON, with null for NaN."""
    return list(json.loads(frame.reset_index().to_json(orient="records", double_precision=5)))


def _prototypes(run: Run, clusters: Clusters) -> pd.DataFrame:
    rows = [
        (cluster, rule, model, run.auc[model], run.mad[model], run.features(model))
        for rule, models in (("centroid", clusters.by_centroid), ("AUC", clusters.by_auc))
        for cluster, model in enumerate(models, 1)
    ]
    return pd.DataFrame(rows, columns=["cluster", "by", "model", "auc", "mad", "features"]).set_index(
        "cluster"
    )
