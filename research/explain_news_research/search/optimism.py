"""Two ways in which a search's best AUC flatters: known publishers, and picking from so many models."""

from collections.abc import Iterator, Mapping
from contextlib import suppress

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from sklearn.model_selection import GroupKFold

from explain_news.errors import ExplainNewsError
from explain_news_research.search.clusters import top_models
from explain_news_research.search.engine import Run, score_batches
from explain_news_research.search.folds import FOLDS, assign_folds
from explain_news_research.search.plan import Members
from explain_news_research.search.scorer import Scorer, auc
from explain_news_research.search.table import Table

LEADERS = 100
FRESH_SPLITS = 5
_FEWEST_NESTED = 1000
# Up to this many publishers, each is held out alone.
MOST_PUBLISHER_FOLDS = 10


def leading_models(run: Run) -> dict[str, NDArray[np.intp]]:
    """The best model, and the best hundred, by the name under which they are reported."""
    top = top_models(run)[:LEADERS]
    return {"Best model": top[:1], **({f"Best {len(top)} models": top} if len(top) > 1 else {})}


def nested_sample(run: Run) -> int:
    """How many models the nested search takes. Each costs about three times what it did in the search."""
    return min(len(run.auc), max(_FEWEST_NESTED, len(run.auc) // 20))


def luck_of_picking(run: Run, jobs: int = -1) -> pd.DataFrame:
    """For the leading models: the AUC as `searched`, on `fresh_folds` of the same rows, and two corrections.

    Both pick models on four folds and score them on the fifth, each fold in turn. `repicked` uses the
    search's own scores, and still flatters, since those four were scored by trees that saw the fifth.
    `nested` searches again without the fifth, and errs low where it has only a sample to pick from.
    """
    seeds = range(run.settings.seed + 1, run.settings.seed + 1 + FRESH_SPLITS)
    fresh = [Scorer(run.table, folds, run.settings.rounds) for folds in _possible_folds(run.table, seeds)]
    aucs_without = {
        "repicked": [np.delete(run.fold_aucs, fold, axis=1) for fold in range(FOLDS)],
        "nested": [_search_without(run, fold, jobs) for fold in range(FOLDS)],
    }
    rows = {}
    for name, models in leading_models(run).items():
        again = pd.Series([scorer.fold_aucs(run.members[models]).mean() for scorer in fresh], dtype=float)
        rows[name] = {"searched": run.auc[models].mean(), "fresh_folds": again.mean()}
        for correction, inner in aucs_without.items():
            picks = np.argsort(-np.mean(inner, axis=2), kind="stable")[:, : len(models)]
            rows[name][correction] = np.take_along_axis(run.fold_aucs.T, picks, axis=1).mean()
    return pd.DataFrame.from_dict(rows, orient="index").rename_axis("models")


def _search_without(run: Run, fold: int, jobs: int) -> NDArray[np.float64]:
    """The first models' AUCs on the other folds, with this fold's rows out of the table."""
    table, folds = run.table, assign_folds(run.table, run.settings.seed)
    kept = folds != fold
    rest = Table(table.values[kept], table.labels[kept], table.names, table.weights[kept], table.monotone)
    scorer = Scorer(rest, folds[kept] - (folds[kept] > fold), run.settings.rounds)
    return np.concatenate(list(score_batches(scorer, run.members[: nested_sample(run)], jobs)))


def _possible_folds(table: Table, seeds: range) -> Iterator[NDArray[np.intp]]:
    for seed in seeds:
        # With few groups, some seeds leave a fold with one label.
        with suppress(ExplainNewsError):
            yield assign_folds(table, seed)


def on_held_out_publishers(run: Run, sets: Mapping[str, Members]) -> pd.DataFrame | None:
    """Mean AUCs of each set of models, or None where the table names fewer than two publishers.

    `searched` is in the search's folds. The others are of predictions for publishers that the model never
    saw: `held_out` over all rows, and `within` over pairs of rows from one publisher.
    """
    table = run.table
    if table.publishers is None:
        return None
    names, publisher_of = np.unique(table.publishers, return_inverse=True)
    if len(names) < 2:
        return None
    folds = np.empty(len(publisher_of), np.intp)
    splitter = GroupKFold(min(len(names), MOST_PUBLISHER_FOLDS))
    for fold, (_, held_out) in enumerate(splitter.split(folds, groups=publisher_of)):
        folds[held_out] = fold
    by_publisher = np.split(np.argsort(publisher_of), np.bincount(publisher_of).cumsum()[:-1])
    mixed = [own for own in by_publisher if 0 < table.labels[own].sum() < len(own)]
    seen, unseen = run.scorer(), Scorer(table, folds, run.settings.rounds)
    rows = {}
    for name, models in sets.items():
        predictions = [unseen.out_of_fold(members) for members in models]
        rows[name] = {
            "searched": seen.fold_aucs(models).mean(),
            "held_out": np.mean([auc(table.labels, margins, table.weights) for margins in predictions]),
            "within": np.mean([_auc_within(table, mixed, margins) for margins in predictions]),
        }
    return pd.DataFrame.from_dict(rows, orient="index").rename_axis("models")


def _auc_within(table: Table, mixed: list[NDArray[np.intp]], margins: NDArray[np.float32]) -> float:
    """`mixed` holds the rows of each publisher that has both labels. NaN if there is none."""
    aucs, pairs = [], []
    for rows in mixed:
        labels, weights = table.labels[rows], table.weights[rows]
        aucs.append(auc(labels, margins[rows], weights))
        pairs.append(weights[labels].sum() * weights[~labels].sum())
    return float(np.average(aucs, weights=pairs)) if mixed else np.nan
