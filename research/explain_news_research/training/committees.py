"""From a search's prototypes to a calibrated committee."""

import json
from dataclasses import dataclass, replace
from typing import get_args

import numpy as np
import pandas as pd
import xgboost
from numpy.typing import NDArray
from scipy.special import expit
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score

from explain_news.bands import band_of
from explain_news.committee import BandRates, Committee, Falloff, Norm, Prototype
from explain_news.errors import ExplainNewsError
from explain_news.result import Band

# The search ranks models with a few long steps. Those that are served take many short ones.
ROUNDS = 150
TREES = {
    "objective": "binary:logistic",
    "base_score": 0.5,
    "max_depth": 2,
    "learning_rate": 0.05,
    "subsample": 0.4,
    "colsample_bynode": 0.2,
    "min_child_weight": 6,
    "reg_lambda": 5,
    "max_bin": 64,
    "nthread": 1,
}
ELEVATED_PERCENTILE = 0.8
_LARGEST_ELEVATED = 0.45
_FLAGGED_PAST_EDGE = 0.03

Floats = NDArray[np.float64]
Mask = NDArray[np.bool_]


@dataclass(frozen=True, eq=False)
class Sample:
    """Rows of weight zero teach nothing, but are still scored out of fold."""

    values: pd.DataFrame
    labels: Mask
    weights: Floats
    folds: NDArray[np.intp]
    monotone: dict[str, int]
    # What reasons compare an article with.
    ordinary: Mask
    # A column that the trees don't see, for the committee's falloff.
    nearness: str | None = None


@dataclass(frozen=True, eq=False)
class Threshold:
    """At most `share` of `rows` are flagged. With `at_even_odds`, the threshold is never below even odds."""

    rows: Mask
    share: float
    at_even_odds: bool


def fit_committee(
    sample: Sample, prototypes: list[list[str]], threshold: Threshold, seed: int
) -> tuple[Committee, Floats]:
    """The committee, and each row's calibrated log-odds from the fold that held it out."""
    prototypes, margins = _with_all_features_if_better(sample, prototypes, seed)
    used = set().union(*prototypes, filter(None, [sample.nearness]))
    sample = replace(sample, values=sample.values[sorted(used)])
    margin = np.mean(margins, axis=0)
    slope, intercept = _calibrate(sample, margin, threshold)
    log_odds = slope * margin + intercept
    if falloff := _fit_falloff(sample):
        log_odds += falloff.log_odds(sample.values[falloff.feature])
    scores = expit(log_odds)
    elevated_from = min(
        round(float(np.quantile(scores[sample.ordinary], ELEVATED_PERCENTILE)), 2), _LARGEST_ELEVATED
    )
    taught = sample.weights > 0
    members = [
        Prototype(features, _auc(sample, each), _centred(_boost(sample, features, taught, seed), sample))
        for features, each in zip(prototypes, margins, strict=True)
    ]
    rates = band_rates(scores[sample.ordinary], scores[taught & sample.labels], elevated_from)
    committee = Committee([], members, slope, intercept, elevated_from, rates, _auc(sample, margin))
    return replace(committee, norms=_norms(sample, committee), falloff=falloff), log_odds


def band_rates(ordinary: Floats, flagged: Floats, elevated_from: float) -> dict[Band, BandRates]:
    def share(scores: Floats, band: Band) -> float:
        return round(float(np.mean([band_of(score, elevated_from) == band for score in scores])), 4)

    return {band: BandRates(share(ordinary, band), share(flagged, band)) for band in get_args(Band)}


def _with_all_features_if_better(
    sample: Sample, prototypes: list[list[str]], seed: int
) -> tuple[list[list[str]], list[Floats]]:
    candidates = [*prototypes, [name for name in sample.values if name != sample.nearness]]
    margins = [_out_of_fold(sample, features, seed) for features in candidates]
    helps = _auc(sample, np.mean(margins, axis=0)) > _auc(sample, np.mean(margins[:-1], axis=0))
    return (candidates, margins) if helps else (prototypes, margins[:-1])


def _out_of_fold(sample: Sample, features: list[str], seed: int) -> Floats:
    sample = replace(sample, values=sample.values[features])
    margins = np.zeros(len(sample.labels))
    for fold in np.unique(sample.folds):
        held_out = sample.folds == fold
        booster = _boost(sample, features, ~held_out & (sample.weights > 0), seed)
        margins[held_out] = booster.inplace_predict(sample.values.to_numpy()[held_out], predict_type="margin")
    return margins


def _boost(sample: Sample, features: list[str], rows: Mask, seed: int) -> xgboost.Booster:
    """Trained on `features` alone, then renumbered to take all the sample's columns."""
    values = sample.values[features].to_numpy()[rows]
    data = xgboost.DMatrix(values, sample.labels[rows], weight=sample.weights[rows], nthread=1)
    constraints = tuple(sample.monotone.get(name, 0) for name in features)
    booster = xgboost.train({**TREES, "monotone_constraints": constraints, "seed": seed}, data, ROUNDS)
    return booster if features == list(sample.values.columns) else _widened(booster, features, sample)


def _widened(booster: xgboost.Booster, features: list[str], sample: Sample) -> xgboost.Booster:
    columns = sample.values.columns.get_indexer(features).tolist()
    width = str(sample.values.shape[1])
    model = json.loads(booster.save_raw("json"))
    model["learner"]["learner_model_param"]["num_feature"] = width
    for tree in model["learner"]["gradient_booster"]["model"]["trees"]:
        tree["split_indices"] = [columns[index] for index in tree["split_indices"]]
        tree["tree_param"]["num_feature"] = width
    return xgboost.Booster({"nthread": 1}, model_file=bytearray(json.dumps(model).encode()))


def _centred(booster: xgboost.Booster, sample: Sample) -> xgboost.Booster:
    """The same trees with their nodes' covers counted on ordinary news.

    SHAP values then measure an article against ordinary news, as the reasons' sentences do.
    """
    # The other rows weigh a little, so that no node is empty.
    covers = np.where(sample.ordinary, 1, 1e-3)
    data = xgboost.DMatrix(sample.values.to_numpy(), sample.labels, nthread=1)
    refresh = {
        "process_type": "update",
        "updater": "refresh",
        "refresh_leaf": False,
        "nthread": 1,
        "verbosity": 0,
    }
    booster = xgboost.train(refresh, data, ROUNDS, xgb_model=booster, obj=lambda *_: (0 * covers, covers))
    return xgboost.Booster({"nthread": 1}, model_file=booster.save_raw("ubj"))


def _calibrate(sample: Sample, margin: Floats, threshold: Threshold) -> tuple[float, float]:
    taught = sample.weights > 0
    labels, weights = sample.labels[taught], sample.weights[taught]
    even = weights / np.where(
        labels, weights[labels].mean() * labels.mean(), weights[~labels].mean() * (1 - labels.mean())
    )
    fit = LogisticRegression(C=10).fit(margin[taught, None], labels, even)
    slope, intercept = float(fit.coef_[0, 0]), float(fit.intercept_[0])
    if slope <= 0:
        raise ExplainNewsError(
            "The prototypes do no better than chance out of fold, so they can't be served."
        )
    strict = -slope * float(np.quantile(margin[threshold.rows], 1 - threshold.share))
    return slope, min(intercept, strict) if threshold.at_even_odds else strict


def _fit_falloff(sample: Sample) -> Falloff | None:
    """An exponential tail: past the edge, the odds fall as fast as the flagged class thins out."""
    if not sample.nearness:
        return None
    nearness = sample.values[sample.nearness][sample.labels & (sample.weights > 0)]
    edge = float(nearness.quantile(_FLAGGED_PAST_EDGE))
    return Falloff(sample.nearness, edge, 1 / float(edge - nearness[nearness < edge].mean()))


def _norms(sample: Sample, committee: Committee) -> list[Norm]:
    taught = sample.weights > 0
    values = sample.values[taught].reset_index(drop=True)
    shap_values = pd.DataFrame(committee.shap_values(values)[:, :-1], columns=values.columns)
    typical, flagged = (sample.values[rows].median() for rows in (sample.ordinary, taught & sample.labels))
    return [
        Norm(
            name,
            _known(typical[name]),
            _known(flagged[name]),
            sample.monotone.get(name)
            or int(np.sign(np.nan_to_num(values[name].rank().cov(shap_values[name])))),
        )
        for name in values.columns
    ]


def _known(value: float) -> float | None:
    return None if np.isnan(value) else float(value)


def _auc(sample: Sample, margins: Floats) -> float:
    return round(float(roc_auc_score(sample.labels, margins, sample_weight=sample.weights)), 4)
