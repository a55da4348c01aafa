"""Meta-learning on many systems' votes: section 4."""

import math
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd

from explain_news.errors import ExplainNewsError
from explain_news_research.columns import Columns
from explain_news_research.cruz.model import classifier
from explain_news_research.cruz.scores import Rows, scores, ten_folds
from explain_news_research.search.clusters import find_clusters
from explain_news_research.search.engine import Run

# Two prototypes a cluster make at most 42 systems, as the task had.
_CLUSTERS = 21


@dataclass(frozen=True, eq=False)
class Votes:
    """One column of 0 and 1 a system, and one row an article."""

    systems: pd.DataFrame
    labels: Rows
    groups: list[str | None] | None = None
    from_prototypes: bool = False


@dataclass(frozen=True, eq=False)
class MetaResults:
    """`scores` is held out. `curve`, the accuracy of the best n systems' vote, is not, as in Figure 3."""

    votes: Votes
    scores: pd.DataFrame
    curve: pd.Series
    test_rows: int


def meta_learn(votes: Votes, test: Votes | None = None, *, seed: int = 0) -> MetaResults:
    """Score each way to combine the systems: on `test`, or else in ten folds."""
    table, labels = votes.systems.to_numpy(), votes.labels
    if test:
        if missing := [name for name in votes.systems if name not in test.systems]:
            raise ExplainNewsError(f"The test table has no votes of the system {missing[0]!r}.")
        unseen = test.systems[votes.systems.columns].to_numpy()
        predictions, truth = _combined(table, labels, unseen, seed), test.labels
    else:
        # Pooled, since folds by group differ in size.
        splits = ten_folds(labels, seed, votes.groups)
        predictions = pd.concat(
            _combined(table[seen], labels[seen], table[new], seed) for seen, new in splits
        )
        truth = np.concatenate([labels[new] for _, new in splits])
    measured = pd.DataFrame({method: scores(truth, column) for method, column in predictions.items()}).T
    curve = _accuracy(_best_n_votes(table[:, _ranking(table, labels)]), labels)
    return MetaResults(
        votes, measured, pd.Series(100 * curve, range(1, len(curve) + 1)), len(truth) if test else 0
    )


def prototype_votes(run: Run) -> Votes:
    """The out-of-fold votes of a search's prototypes, by AUC and by centroid."""
    clusters, scorer = find_clusters(run, _CLUSTERS), run.scorer()
    models = dict.fromkeys(clusters.by_auc + clusters.by_centroid)
    systems = pd.DataFrame({f"model {model}": scorer.out_of_fold(run.members[model]) > 0 for model in models})
    groups = None if run.table.groups is None else run.table.groups.tolist()
    return Votes(systems.astype(int), run.table.labels.astype(np.intp), groups, from_prototypes=True)


def read_votes(path: Path, label: str, group: str | None = None) -> Votes:
    """A table with a label column and one column a system: 0 and 1, true and false, or probabilities."""
    table = Columns.read(path, [label])
    others = {table.require(label), group and table.require(group), table.find("id")}
    systems = {name: votes for name in table.names if name not in others and (votes := _votes(table, name))}
    if len(systems) < 2:
        raise ExplainNewsError(
            f"{path} needs the votes of two or more systems, one a column, and has {len(systems)}. "
            "A vote is 0 or 1, true or false, or a probability."
        )
    # Read as the votes are, so that "true" means the same in both.
    labels = _votes(table, label) or table.labels(label)
    for name, cells in {label: labels, **systems}.items():
        if None in cells:
            raise ExplainNewsError(f"{path}, line {table.lines[cells.index(None)]}: {name!r} is empty.")
    return Votes(pd.DataFrame(systems), np.array(labels), table.texts(group) if group else None)


def _votes(table: Columns, name: str) -> list[int | None] | None:
    """None for a column of something else, such as titles or row numbers."""
    if not table.is_numeric(name):
        return table.labels(name) if table.is_labels(name) else None
    numbers = table.numbers(name)
    strays = [row for row, number in enumerate(numbers) if number < 0 or number > 1]
    if 2 * len(strays) > len(numbers):
        return None
    if strays:
        raise table.fault(name, strays[0], "is not a vote from 0 to 1")
    return [None if math.isnan(number) else int(number >= 0.5) for number in numbers]


def _combined(seen: Rows, labels: Rows, new: Rows, seed: int) -> pd.DataFrame:
    """Each method's predictions for `new`. The ranking, n and the forest come from `seen` alone."""
    ranking = _ranking(seen, labels)
    best_n = _accuracy(_best_n_votes(seen[:, ranking]), labels).argmax()
    majorities = _best_n_votes(new[:, ranking])
    forest = classifier("rf", seed).fit(_with_mean(seen), labels)
    return pd.DataFrame(
        {
            "Forest with a mean-vote column": forest.predict(_with_mean(new)),
            "Majority vote of all": majorities[:, -1],
            "Majority vote of the best n": majorities[:, best_n],
            "Best single system": majorities[:, 0],
        }
    )


def _best_n_votes(ranked: Rows) -> Rows:
    """Column n - 1 is the majority of the first n systems. The first system breaks a tie."""
    margins = np.cumsum(2 * ranked - 1, axis=1)
    return np.where(margins == 0, ranked[:, :1], margins > 0).astype(np.intp)


def _ranking(table: Rows, labels: Rows) -> Rows:
    return np.argsort(-_accuracy(table, labels), kind="stable")


def _accuracy(table: Rows, labels: Rows) -> np.ndarray:
    return np.asarray((table == labels[:, None]).mean(axis=0))


def _with_mean(table: Rows) -> np.ndarray:
    return np.column_stack([table, table.mean(axis=1)])
