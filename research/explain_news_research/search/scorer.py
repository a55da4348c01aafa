"""Cross-validates one small XGBoost model, all folds at once."""

from typing import Any, NamedTuple

import numpy as np
import xgboost
from numpy.typing import NDArray

from explain_news_research.search.plan import UNUSED, Members
from explain_news_research.search.table import Table

ROUNDS = 20
BINS = 32
_MISSING = 255


def tree_settings(rounds: int) -> dict[str, float]:
    """Ours, since the paper gives none: fewer, longer, damped steps that act like 100 steps of 0.1."""
    return {"max_depth": 3, "learning_rate": 10 / (rounds + 5), "reg_lambda": 60 / rounds}


class _Trained(NamedTuple):
    booster: xgboost.Booster
    data: xgboost.DMatrix
    margins: NDArray[np.float32]
    # For each row of the table, its row of `data` and `margins`.
    merged: NDArray[np.intp]


class Scorer:
    """Trains every fold at once: each is an output of one booster, with zero gradient on its held-out rows.

    Each output has trees of its own, so no held-out label reaches the trees that predict it.
    """

    def __init__(self, table: Table, folds: NDArray[np.intp], rounds: int = ROUNDS) -> None:
        self.rows = len(folds)
        self.rounds = rounds
        self._columns = np.stack([_bin(column) for column in table.values.T])
        self._salts = np.random.default_rng(0).integers(2**64, size=len(table.names), dtype=np.uint64) | 1
        self._monotone = table.monotone
        self._labels = table.labels
        self._weights = table.weights / table.weights.mean()
        self._folds = folds
        self._held_out = [np.flatnonzero(folds == fold) for fold in range(folds.max() + 1)]

    def fold_aucs(self, models: Members) -> NDArray[np.float64]:
        """A row of AUCs for each model, one a fold."""
        return np.array(
            [
                [auc(self._labels[rows], margins[rows], self._weights[rows]) for rows in self._held_out]
                for margins in map(self.out_of_fold, models)
            ]
        )

    def out_of_fold(self, model: Members) -> NDArray[np.float32]:
        """Each row's log-odds from the fold that held it out."""
        trained = self._train(model)
        return np.asarray(trained.margins[trained.merged, self._folds])

    def shap_values(self, model: Members) -> NDArray[np.float32]:
        """Rows by the model's features, in column order: their parts of the out-of-fold log-odds."""
        trained = self._train(model)
        parts = trained.booster.predict(trained.data, pred_contribs=True)
        return np.asarray(parts[trained.merged, self._folds, :-1])

    def _train(self, model: Members) -> _Trained:
        features = np.sort(model[model != UNUSED])
        columns = self._columns[features]
        # Rows that this model can't tell apart are trained as one, with their gradients summed.
        _, first, merged = np.unique(self._salts[features] @ columns, return_index=True, return_inverse=True)
        weights = self._training_sums(merged, len(first), self._weights)
        targets = self._training_sums(merged, len(first), self._weights * self._labels)
        data = xgboost.DMatrix(columns.T[first], missing=_MISSING, nthread=1)
        booster = xgboost.Booster(self._parameters(features), [data])

        prior = np.clip(targets.sum(axis=0) / weights.sum(axis=0), 1e-6, 1 - 1e-6)
        margins = start = np.tile(np.log(prior / (1 - prior)), (len(weights), 1))
        for step in range(self.rounds):
            chance = 1 / (1 + np.exp(-margins))
            expected = chance * weights
            booster.boost(data, step, grad=expected - targets, hess=expected * (1 - chance))
            margins = start + booster.predict(data, output_margin=True, validate_features=False)
        return _Trained(booster, data, margins, merged)

    def _training_sums(
        self, merged: NDArray[np.intp], count: int, amounts: NDArray[np.float64]
    ) -> NDArray[np.float32]:
        """Merged rows by folds: the sum of the amounts that the fold trains on."""
        folds = len(self._held_out)
        held_out = np.bincount(merged * folds + self._folds, amounts, count * folds).reshape(count, folds)
        return np.asarray(held_out @ (1 - np.eye(folds)), np.float32)

    def _parameters(self, features: Members) -> dict[str, Any]:
        outputs = {"num_target": len(self._held_out), "base_score": 0, "nthread": 1}
        parameters = {**tree_settings(self.rounds), **outputs}
        if self._monotone[features].any():
            return {**parameters, "monotone_constraints": tuple(self._monotone[features].tolist())}
        return parameters


def auc(labels: NDArray[np.bool_], scores: NDArray[np.floating], weights: NDArray[np.float64]) -> float:
    """`roc_auc_score` without its checks of the input, which cost as much as training the model."""
    _, rank = np.unique(scores, return_inverse=True)
    positive, negative = np.bincount(rank, weights * labels), np.bincount(rank, weights * ~labels)
    return float(positive @ (negative.cumsum() - negative / 2) / (positive.sum() * negative.sum()))


def _bin(column: NDArray[np.float64]) -> NDArray[np.uint8]:
    """Quantile bins, found once for all models and without the labels."""
    known = ~np.isnan(column)
    _, rank, counts = np.unique(column[known], return_inverse=True, return_counts=True)
    if len(counts) > BINS:
        # A very common value, such as zero, takes one bin and leaves the others to the rest.
        counts = np.minimum(counts, counts.sum() // BINS)
        rank = ((counts.cumsum() - counts) * BINS // counts.sum())[rank]
    bins = np.full(len(column), _MISSING, np.uint8)
    bins[known] = rank
    return bins
