"""Figures with confidence intervals. Publishers are resampled, since one publisher's articles are alike."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from explain_news.result import HIGH_FROM
from explain_news_research.search.scorer import auc as weighted_auc

RESAMPLES = 1000

Weights = NDArray[np.float64]


class Estimate(NamedTuple):
    """A figure and its 95% interval."""

    value: float
    low: float
    high: float

    def __format__(self, spec: str) -> str:
        return f"{self.value:{spec}} ({self.low:{spec}} to {self.high:{spec}})"


def auc(rows: pd.DataFrame, column: str) -> Estimate:
    labels, scores = rows.label.to_numpy() == 1, rows[column].to_numpy()
    return _bootstrap(rows, lambda weights: weighted_auc(labels, scores, weights))


def mean(rows: pd.DataFrame, column: str) -> Estimate:
    return _difference(rows, rows[column].to_numpy(), np.ones(len(rows), bool), None)


def flagged(rows: pd.DataFrame, column: str) -> Estimate:
    return mean(rows.assign(is_flagged=rows[column] >= HIGH_FROM), "is_flagged")


def balanced_accuracy(rows: pd.DataFrame, column: str) -> Estimate:
    """The accuracy on a set with as many of one class as of the other."""
    labels = rows.label.to_numpy() == 1
    gap = _difference(rows, rows[column].to_numpy() >= HIGH_FROM, labels, ~labels)
    return Estimate(*((1 + each) / 2 for each in gap))


def side_gap(rows: pd.DataFrame, column: str) -> Estimate:
    """The share of right outlets' articles that are flagged, less that of left outlets'."""
    lean = rows.lean.to_numpy()
    return _difference(rows, rows[column].to_numpy() >= HIGH_FROM, lean == "right", lean == "left")


def _difference(
    rows: pd.DataFrame,
    values: NDArray[np.generic],
    first: NDArray[np.bool_],
    second: NDArray[np.bool_] | None,
) -> Estimate:
    def average(weights: Weights) -> float:
        return float(weights @ values.astype(float) / weights.sum())

    return _bootstrap(rows, lambda w: average(w * first) - (0 if second is None else average(w * second)))


def _bootstrap(rows: pd.DataFrame, figure: Callable[[Weights], float]) -> Estimate:
    groups, names = pd.factorize(rows.publisher, use_na_sentinel=False)
    draws = np.random.default_rng(0).multinomial(len(names), np.full(len(names), 1 / len(names)), RESAMPLES)
    with np.errstate(invalid="ignore"):
        resampled = [figure(draw[groups].astype(float)) for draw in draws]
    return Estimate(figure(np.ones(len(rows))), *np.nanquantile(resampled, (0.025, 0.975)).tolist())
