"""The best models laid out by what they predict: the t-SNE of Figures 2 and 3."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from sklearn.manifold import TSNE
from sklearn.neighbors import NearestNeighbors

from explain_news_research.search.clusters import Clusters
from explain_news_research.search.engine import Run

# Each model on the map is trained again, and more dots than this only hide each other.
MAPPED_MODELS = 3000
_MOST_CASES = 2000
_FEWEST_MODELS = 4


class ModelMap(NamedTuple):
    models: NDArray[np.intp]
    cluster_of: NDArray[np.intp]
    points: NDArray[np.float32]
    # The share of models whose nearest neighbour in predictions is of their own cluster, and that by chance.
    cohesion: float
    chance_cohesion: float


def map_models(run: Run, clusters: Clusters) -> ModelMap | None:
    """A model is its out-of-fold probabilities for the rows labelled 1. None with too few models."""
    random = np.random.default_rng(run.settings.seed)
    chosen = np.sort(random.permutation(len(clusters.top))[:MAPPED_MODELS])
    if len(chosen) < _FEWEST_MODELS:
        return None
    models, cluster_of = clusters.top[chosen], clusters.cluster_of[chosen]
    cases = random.permutation(np.flatnonzero(run.table.labels))[:_MOST_CASES]
    scorer = run.scorer()
    margins = np.array([scorer.out_of_fold(members)[cases] for members in run.members[models]])
    probabilities = 1 / (1 + np.exp(-margins))

    # The default start, from PCA, divides by zero when all models agree.
    layout = TSNE(perplexity=min(30, (len(models) - 1) / 3), init="random", random_state=run.settings.seed)
    nearest = NearestNeighbors(n_neighbors=1).fit(probabilities).kneighbors(return_distance=False)[:, 0]
    sizes = np.bincount(cluster_of)
    return ModelMap(
        models,
        cluster_of,
        layout.fit_transform(probabilities),
        cohesion=float(np.mean(cluster_of[nearest] == cluster_of)),
        chance_cohesion=float(sizes @ (sizes - 1) / (len(models) * (len(models) - 1))),
    )
