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
class Committee:
    norms: list[Norm]
    prototypes: list[Prototype]
    slope: float
    intercept: float
    elevated_from: float
    rates: dict[Band, BandRates]
    # Out of fold, but on the folds that picked the prototypes; the model card's figure is the fair one.
    auc: float

    @property
    def features(self) -> list[str]:
        return [norm.id for norm in self.norms]

    @property
    def needs_encoder(self) -> bool:
        return any(SIGNALS[id].needs_encoder for id in self.features if id in SIGNALS)

    def log_odds(self, rows: ArrayLike) -> NDArray[np.float64]:
        return self._average(rows, output_margin=True) + self.intercept

    def shap_values(self, rows: ArrayLike) -> NDArray[np.float64]:
        """Rows by features, in log-odds, with the base value as a last column."""
        values = self._average(rows, pred_contribs=True)
        values[:, -1] += self.intercept
        return values

    def _average(self, rows: ArrayLike, **output: bool) -> NDArray[np.float64]:
        data = xgboost.DMatrix(np.asarray(rows, np.float32), nthread=1)
        each = [p.booster.predict(data, validate_features=False, **output) for p in self.prototypes]
        return np.asarray(self.slope * np.mean(each, axis=0, dtype=np.float64))
