"""A score's XGBoost prototypes, averaged and calibrated linearly so that their SHAP values add up."""

from dataclasses import dataclass

import numpy as np
import xgboost
from numpy.typing import ArrayLike, NDArray

from explain_news.result import Band
from explain_news.signals.registry import SIGNALS


@dataclass(frozen=True)
class Norm:
    """A feature's medians in ordinary news and in the flagged class, and whether more raises the score."""

    id: str
    typical: float | None
    flagged: float | None
    direction: int


@dataclass(frozen=True)
class Prototype:
    """One model of the search. Its booster takes all the committee's columns, and splits on `features`."""

    features: list[str]
    auc: float
    booster: xgboost.Booster


@dataclass(frozen=True)
class BandRates:
    """The measured shares of ordinary news and of the flagged class that fall in a band."""

    ordinary: float
    flagged: float


@dataclass(frozen=True)
class Falloff:
    """Log-odds taken off for each unit that a feature lies below an edge.

    Trees only tell their two classes apart, so they give even odds to a text that is unlike both.
    """

    feature: str
    edge: float
    slope: float

    def log_odds(self, values: ArrayLike) -> NDArray[np.float64]:
        return np.asarray(self.slope * np.fmin(np.asarray(values, float) - self.edge, 0))


@dataclass(frozen=True)
class Committee:
    norms: list[Norm]
    prototypes: list[Prototype]
    slope: float
    intercept: float
    elevated_from: float
    rates: dict[Band, BandRates]
    # Out of fold, but on the folds that picked the prototypes; the model card's figure is the fair one.
    auc: float
    falloff: Falloff | None = None

    @property
    def features(self) -> list[str]:
        return [norm.id for norm in self.norms]

    @property
    def needs_encoder(self) -> bool:
        return any(SIGNALS[id].needs_encoder for id in self.features if id in SIGNALS)

    def log_odds(self, rows: ArrayLike) -> NDArray[np.float64]:
        trees = self._average(rows, output_margin=True)
        return np.asarray(trees + self._fallen(rows).sum(axis=1) + self.intercept)

    def shap_values(self, rows: ArrayLike) -> NDArray[np.float64]:
        """Rows by features, in log-odds, with the base value as a last column."""
        values = self._average(rows, pred_contribs=True)
        values[:, :-1] += self._fallen(rows)
        values[:, -1] += self.intercept
        return values

    def _fallen(self, rows: ArrayLike) -> NDArray[np.float64]:
        """The falloff in its feature's column. It is a separate term, so it is its own SHAP value."""
        fallen = np.zeros(np.shape(rows))
        if self.falloff:
            column = self.features.index(self.falloff.feature)
            fallen[:, column] = self.falloff.log_odds(np.asarray(rows)[:, column])
        return fallen

    def _average(self, rows: ArrayLike, **output: bool) -> NDArray[np.float64]:
        data = xgboost.DMatrix(np.asarray(rows, np.float32), nthread=1)
        each = [p.booster.predict(data, validate_features=False, **output) for p in self.prototypes]
        return np.asarray(self.slope * np.mean(each, axis=0, dtype=np.float64))
