"""Runs the whole study on SemEval's articles: sections 2 to 4."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd
from joblib import Parallel, delayed

from explain_news_research.corpora import Story
from explain_news_research.cruz.folds import Fold, Grid, grid_search, held_out_scores, importances, labels_of
from explain_news_research.cruz.meta import MetaResults, meta_learn, prototype_votes
from explain_news_research.cruz.model import CLASSIFIERS, CruzFeatures
from explain_news_research.cruz.scores import Split, every_row_grouped, ten_folds
from explain_news_research.feature_table import feature_table
from explain_news_research.progress import tracked
from explain_news_research.search.engine import Settings, search
from explain_news_research.search.table import make_table


@dataclass(frozen=True)
class Effort:
    """How much of each step to run."""

    repeats: int
    shuffles: int
    models: int
    grids: Mapping[str, Grid]


# Each grid holds the paper's own setting.
FULL = Effort(
    repeats=5,
    shuffles=5,
    models=5000,
    grids={
        "rf": {"max_features": ["sqrt", 0.3], "min_samples_leaf": [1, 3, 8]},
        "gbt": {"learning_rate": [0.1, 0.3], "max_depth": [2, 4, 8]},
        "svm": {"C": [0.003, 0.03, 0.9], "scaled": [False, True]},
    },
)
QUICK = Effort(
    repeats=1,
    shuffles=1,
    models=600,
    grids={
        "rf": {"min_samples_leaf": [1, 3]},
        "gbt": {"max_depth": [2, 8]},
        "svm": {"scaled": [False, True]},
    },
)


@dataclass(frozen=True, eq=False)
class CruzResults:
    """Tables of scores have a row for each classifier, in per cent."""

    effort: Effort
    seed: int
    articles: int
    hyperpartisan: int
    shuffled: pd.DataFrame
    # The standard deviation of accuracy between repeats of the shuffled folds; NaN with one repeat.
    spread: pd.Series
    in_order: pd.DataFrame
    by_publisher: pd.DataFrame
    tuned: pd.DataFrame
    importance: pd.DataFrame
    class_means: pd.DataFrame
    test: pd.DataFrame | None
    test_articles: int
    meta: MetaResults


def run_study(
    stories: Sequence[Story],
    test: Sequence[Story] = (),
    effort: Effort = FULL,
    *,
    seed: int = 0,
    jobs: int = -1,
    progress: bool = False,
) -> CruzResults:
    """Cross-validate on `stories`; with `test`, also train on all of them and score those."""
    labels, publishers = labels_of(stories), [story.publisher for story in stories]
    registry = feature_table(stories, jobs=jobs, progress=progress).dropna(axis=1, how="all")

    def each(step: str, compute: Callable[..., Any], items: Sequence[Any], *arguments: Any) -> list[Any]:
        results = Parallel(jobs, return_as="generator")(delayed(compute)(item, *arguments) for item in items)
        return list(tracked(results, step, len(items), progress))

    def folds_of(splits: list[Split]) -> list[Fold]:
        return each("Counting n-grams", lambda split: Fold.of_split(stories, split), splits)

    def validated(step: str, folds: list[Fold]) -> pd.DataFrame:
        return _mean(each(step, held_out_scores, folds, seed))

    splits = [ten_folds(labels, seed + repeat) for repeat in range(effort.repeats)]
    repeats = list(map(folds_of, splits))
    shuffled = [validated("Shuffled folds", folds) for folds in repeats]
    folds = repeats[0]
    tuned = {
        name: _tuned(each(f"Grid search, {name.upper()}", grid_search, folds, name, effort.grids[name], seed))
        for name in CLASSIFIERS
    }
    # An n-gram that a fold doesn't have is of no importance there.
    importance = (
        pd.concat(each("Importances", importances, folds, seed, effort.shuffles)).groupby(level=0).sum()
    )
    predicted = np.empty_like(labels)
    for fold, (_, held_out) in zip(folds, splits[0], strict=True):
        predicted[held_out] = fold.fitted("rf", seed).predict(fold.test)
    table = make_table(registry, labels, list(registry), groups=every_row_grouped(publishers))
    return CruzResults(
        effort=effort,
        seed=seed,
        articles=len(stories),
        hyperpartisan=int(labels.sum()),
        shuffled=_mean(shuffled),
        spread=pd.concat(shuffled)["Accuracy"].groupby(level=0).std(),
        in_order=validated("Folds in file order", folds_of(ten_folds(labels, None))),
        by_publisher=validated("Folds by publisher", folds_of(ten_folds(labels, seed, publishers))),
        tuned=pd.DataFrame.from_dict(tuned, "index"),
        importance=importance / len(folds),
        class_means=_class_means(CruzFeatures().fit_transform(stories), predicted, labels),
        test=held_out_scores(Fold.of(stories, test), seed) if test else None,
        test_articles=len(test),
        meta=meta_learn(prototype_votes(search(table, Settings(effort.models, seed), jobs=jobs)), seed=seed),
    )


def _mean(tables: list[pd.DataFrame]) -> pd.DataFrame:
    return pd.concat(tables).groupby(level=0, sort=False).mean()


def _tuned(folds: list[tuple[dict[str, float], pd.Series]]) -> dict[str, Any]:
    """Scores with the setting chosen inside each fold; and the best in hindsight, as the paper chose."""
    chosen, every = zip(*folds, strict=True)
    hindsight = pd.DataFrame(every).mean()
    return {
        **pd.DataFrame(chosen).mean(),
        "Best accuracy": hindsight.max(),
        "Setting": hindsight.idxmax(),
    }


def _class_means(features: pd.DataFrame, predicted: np.ndarray, gold: np.ndarray) -> pd.DataFrame:
    """Table 2, with the forest's out-of-fold predictions."""
    return pd.DataFrame(
        {
            f"{kind} {name}": features[labels == label].mean()
            for kind, labels in (("Predicted", predicted), ("Gold", gold))
            for name, label in (("H", 1), ("M", 0))
        }
    )
