from dataclasses import replace

import numpy as np
import pytest
import xgboost
from hypothesis import given
from hypothesis import strategies as st
from made_up_tables import model, planted_table
from sklearn.metrics import roc_auc_score

from explain_news.errors import ExplainNewsError
from explain_news_research.search.folds import assign_folds
from explain_news_research.search.scorer import ROUNDS, Scorer, auc, tree_settings
from explain_news_research.search.table import make_table


@pytest.fixture
def coarse():
    """Few enough values to need no binning, with missing cells, repeated rows and weights."""
    table, random = planted_table(400, noise=1), np.random.default_rng(1)
    values = np.where(random.random(table.values.shape) < 0.1, np.nan, (table.values * 2).round())
    weights = random.uniform(0.5, 1.5, 400)
    return replace(table, values=values, weights=weights / weights.mean())


def test_one_booster_predicts_as_five_separate_ones_do(coarse):
    folds = assign_folds(coarse, 0)
    together = Scorer(coarse, folds).out_of_fold(model(0, 1))
    for fold in range(5):
        train = folds != fold
        prior = np.average(coarse.labels[train], weights=coarse.weights[train])
        alone = xgboost.XGBClassifier(
            n_estimators=ROUNDS, base_score=prior, n_jobs=1, **tree_settings(ROUNDS)
        ).fit(coarse.values[train], coarse.labels[train], sample_weight=coarse.weights[train])
        differences = np.abs(alone.predict(coarse.values[~train], output_margin=True) - together[~train])
        # A value that the fold never saw may fall on either side of a split.
        assert np.quantile(differences, 0.9) < 1e-4


def test_held_out_labels_never_reach_their_own_predictions(coarse):
    folds = assign_folds(coarse, 0)
    flipped = replace(coarse, labels=coarse.labels ^ (folds == 2))
    before, after = (Scorer(table, folds).out_of_fold(model(0, 1)) for table in (coarse, flipped))
    assert np.array_equal(before[folds == 2], after[folds == 2])
    assert not np.allclose(before[folds != 2], after[folds != 2], atol=0.1)


def test_shap_values_add_up_to_the_prediction(coarse):
    folds = assign_folds(coarse, 0)
    scorer = Scorer(coarse, folds)
    parts = scorer.shap_values(model(1, 0))
    base = scorer.out_of_fold(model(1, 0)) - parts.sum(axis=1)
    assert all(np.ptp(base[folds == fold]) < 1e-4 for fold in range(5))
    assert np.abs(parts[:, 0]).mean() > 3 * np.abs(parts[:, 1]).mean()


@pytest.mark.parametrize(("direction", "learns"), [(1, True), (-1, False)])
def test_a_constraint_against_the_signal_stops_it_being_learned(direction, learns):
    table = planted_table(monotone={"signal": direction})
    found = Scorer(table, assign_folds(table, 0)).fold_aucs(model(0, 1)[None]).mean()
    assert (found > 0.85) if learns else (found < 0.65)


def test_constant_empty_and_infinite_columns_are_scored():
    labels = np.arange(50) % 2
    values = np.column_stack([np.ones(50), np.full(50, np.nan), np.where(labels, np.inf, 0)])
    table = make_table(values, labels, ["constant", "empty", "infinite"])
    found = Scorer(table, assign_folds(table, 0)).fold_aucs(model(0, 1, 2)[:, None])
    assert found.mean(axis=1).tolist() == [0.5, 0.5, 1]


@given(st.lists(st.tuples(st.booleans(), st.integers(0, 4), st.floats(0.1, 5)), max_size=30))
def test_auc_is_scikit_learns(rows):
    labels, scores, weights = map(np.array, zip((True, 1, 1.0), (False, 2, 1.0), *rows, strict=True))
    assert auc(labels, scores, weights) == pytest.approx(roc_auc_score(labels, scores, sample_weight=weights))


def test_a_group_stays_in_one_fold():
    groups = np.arange(150) % 10
    folds = assign_folds(planted_table(groups=groups), 0)
    assert len(set(zip(groups, folds, strict=True))) == 10
    assert set(folds) == set(range(5))


def test_too_few_groups_are_refused():
    with pytest.raises(ExplainNewsError, match="at least 5 groups"):
        assign_folds(planted_table(groups=np.arange(150) % 3), 0)
