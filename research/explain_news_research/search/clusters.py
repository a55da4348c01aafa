"""Clusters of the best models, and the prototypes that stand for them: sections 4.3 and 4.4."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from sklearn.cluster import KMeans
from sklearn.metrics import pairwise_distances, silhouette_score

from explain_news.errors import ExplainNewsError
from explain_news_research.search.engine import Run

TOP_SHARE = 0.1
MOST_CLUSTERS = 10
# The silhouette takes quadratic time.
SILHOUETTE_SAMPLE = 4000


@dataclass(frozen=True, eq=False)
class Clusters:
    """Models are row numbers of the run. Clusters are numbered from the one with the best model."""

    top: NDArray[np.intp]
    cluster_of: NDArray[np.intp]
    silhouettes: dict[int, float]
    by_centroid: list[int]
    by_auc: list[int]


def top_models(run: Run) -> NDArray[np.intp]:
    """The best tenth by AUC, best first."""
    return np.argsort(-run.auc, kind="stable")[: math.ceil(len(run.auc) * TOP_SHARE)]


def find_clusters(run: Run, k: int | None = None) -> Clusters:
    """K-means on which features the top models have. Without `k`, the best silhouette picks it."""
    if k is not None and k < 1:
        raise ExplainNewsError(f"There must be at least one cluster, not {k}.")
    top = top_models(run)
    vectors = run.presence(top).astype(np.float32)
    distinct = len(np.unique(np.packbits(run.presence(top), axis=1), axis=0))
    candidates = [min(k, distinct)] if k else list(range(2, min(MOST_CLUSTERS + 1, distinct))) or [1]
    fits = {n: KMeans(n, n_init=4, random_state=run.settings.seed).fit_predict(vectors) for n in candidates}
    silhouettes = {} if len(fits) == 1 else _silhouettes(vectors, fits, run.settings.seed)
    found = fits[max(silhouettes, key=silhouettes.__getitem__, default=candidates[0])]

    _, best = np.unique(found, return_index=True)
    cluster_of = np.searchsorted(np.sort(best), best[found])
    by_centroid = []
    for cluster in range(len(best)):
        inside = vectors[cluster_of == cluster]
        nearest = np.square(inside - inside.mean(axis=0)).sum(axis=1).argmin()
        by_centroid.append(int(top[cluster_of == cluster][nearest]))
    return Clusters(top, cluster_of, silhouettes, by_centroid, top[np.sort(best)].tolist())


def _silhouettes(
    vectors: NDArray[np.float32], fits: dict[int, NDArray[np.intp]], seed: int
) -> dict[int, float]:
    sample = np.random.default_rng(seed).permutation(len(vectors))[:SILHOUETTE_SAMPLE]
    distances = pairwise_distances(vectors[sample])
    return {
        k: float(silhouette_score(distances, fit[sample], metric="precomputed")) for k, fit in fits.items()
    }
