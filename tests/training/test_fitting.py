from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from made_up_pages import PARAGRAPHS
from made_up_tables import planted_frame
from sklearn.feature_extraction.text import TfidfTransformer

from explain_news.errors import ExplainNewsError
from explain_news.features.document import Text
from explain_news.signals.passage import Passage, own_words
from explain_news_research.evaluation import estimates
from explain_news_research.evaluation.floors import Measure
from explain_news_research.training.committees import Sample, Threshold, fit_committee
from explain_news_research.training.linear import count_terms, fit_wording
from explain_news_research.training.mixes import Lesson


def sample_of(frame):
    labels = frame.label.to_numpy() == 1
    values = frame.drop(columns=["label", "outlet"])
    return Sample(values, labels, np.ones(len(frame)), np.arange(len(frame)) % 5, {"signal": 1}, ~labels)


def test_a_committee_keeps_its_threshold_and_explains_against_ordinary_rows():
    sample = sample_of(planted_frame(600))
    threshold = Threshold(sample.ordinary, 0.05, at_even_odds=False)
    committee, log_odds = fit_committee(sample, [["noise1", "signal"], ["signal"]], threshold, seed=0)
    values = sample.values[committee.features]

    assert np.mean(log_odds[sample.ordinary] > 0) == pytest.approx(0.05, abs=0.01)
    assert np.corrcoef(committee.log_odds(values), log_odds)[0, 1] > 0.95
    shap_values = committee.shap_values(values)
    assert shap_values.sum(axis=1) == pytest.approx(committee.log_odds(values), abs=1e-4)
    assert shap_values[0, -1] == pytest.approx(committee.log_odds(values[sample.ordinary]).mean(), abs=0.02)


def test_a_row_far_from_the_flagged_class_falls_off_and_its_values_still_add_up():
    sample = replace(sample_of(planted_frame(600)), nearness="noise0")
    committee, _ = fit_committee(sample, [["signal"]], Threshold(sample.ordinary, 1, True), seed=0)
    edge = committee.falloff.edge
    rows = sample.values[committee.features].iloc[[0] * 4].assign(noise0=[edge + 5, edge, np.nan, edge - 5])

    near, at_edge, unknown, far = committee.log_odds(rows)
    assert near == at_edge == unknown > far + 2
    assert committee.shap_values(rows).sum(axis=1) == pytest.approx([near, near, near, far], abs=1e-4)


def test_prototypes_that_are_worse_than_chance_are_refused():
    frame = planted_frame(300)
    # Each fold teaches the opposite of what the one that is held out shows.
    sample = sample_of(frame.assign(noise0=frame.label ^ (np.arange(300) % 2))[["noise0", "label", "outlet"]])
    sample.folds[:] = np.arange(300) % 2
    with pytest.raises(ExplainNewsError, match="no better than chance"):
        fit_committee(sample, [["noise0"]], Threshold(sample.ordinary, 1, True), seed=0)


def test_wording_is_served_as_it_was_fitted_and_its_parts_add_up():
    passages = [Passage.of(Text(" ".join(PARAGRAPHS[n % 7 : n % 7 + 3])), None) for n in range(60)]
    terms, counts = count_terms(passages)
    model = fit_wording(terms, counts, np.arange(60), Lesson(np.arange(60) % 7 < 3, np.ones(60)))
    fitted = TfidfTransformer(sublinear_tf=True).fit_transform(counts[:, np.isin(terms, model.vocabulary)])

    assert [model.value(p) for p in passages] == pytest.approx(fitted @ model.weights + model.bias, abs=1e-5)
    assert model.by_word(passages[0]).sum() + model.bias == pytest.approx(model.value(passages[0]))


def test_wording_hears_neither_names_nor_sides_nor_quotations():
    words = own_words(
        Text('On Monday, Nancy Pelosi and 40 Democrats left Ohio. "It is a vile lie," she said.')
    )
    assert " ".join(words.values()) == (
        "on monday , politician and <figure> politicians left <name> . <quotation> she said ."
    )


def test_intervals_widen_when_articles_share_publishers():
    rows = pd.DataFrame({"score": np.arange(400) // 100 % 2, "publisher": np.arange(400)})
    apart, together = (
        estimates.flagged(each, "score") for each in (rows, rows.assign(publisher=rows.index // 100))
    )
    assert apart.value == together.value == 0.5
    assert together.low < apart.low < 0.5 < apart.high < together.high


@pytest.mark.parametrize(
    ("value", "is_ceiling", "holds"),
    [(0.6, False, True), (0.4, False, False), (0.4, True, True), (-0.6, True, False)],
)
def test_a_measure_fails_past_its_limit(value, is_ceiling, holds):
    assert Measure("", estimates.Estimate(value, 0, 1), "", 0.5, is_ceiling).holds == holds
