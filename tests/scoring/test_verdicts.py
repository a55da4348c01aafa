import math
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import numpy as np
import pytest
import shap
from hypothesis import given
from hypothesis import strategies as st
from made_up_pages import HEADLINE, TEXT, article_page

from explain_news import Article, NotScored, Verdict, explain
from explain_news.bundle import SCORES
from explain_news.signals.registry import SIGNALS
from explain_news_research.evaluation.edits import swap_parties

WORDS = st.sampled_from(
    [*TEXT.split()[:60], "!", '"', "Trump", "anti-", "SCAM", "idiots.", "\n", "🙂", "<b>"]
)


def check(verdict):
    for score in (verdict.hyperpartisan, verdict.fake):
        total = score.base + sum(reason.shap for reason in score.reasons) + score.rest
        assert 0 < score.score < 1
        assert total == pytest.approx(math.log(score.score / (1 - score.score)))
        for reason in score.reasons:
            assert math.isfinite(reason.value)
            for each in reason.evidence:
                assert each.text
                assert getattr(verdict.article, each.field)[each.start : each.end] == each.text


@given(st.text() | st.lists(WORDS, max_size=200).map(" ".join), st.text(max_size=40))
def test_any_text_gives_scores_that_add_up_and_valid_offsets(explainer, text, title):
    check(explainer.explain(Article.of(text, title), top=50))


def test_a_rant_is_flagged_and_a_report_is_not(explainer, rant, report):
    angry, sober = explainer.explain(rant), explainer.explain(report)
    assert angry.hyperpartisan.band == "high"
    assert (sober.hyperpartisan.band, sober.fake.band) == ("low", "low")
    assert "nothing of its facts" in sober.fake.meaning


def test_reporting_an_angry_speech_is_not_being_angry(explainer, rant, report):
    quoted = [f'"{line}" a resident said.' for line in rant.text.splitlines()[::2] if '"' not in line]
    reported = replace(report, text="\n".join([report.text, *quoted]))
    assert explainer.explain(reported).hyperpartisan.band != "high"


@pytest.mark.parametrize("name", SCORES)
def test_shap_values_are_tree_explainers(explainer, rant, name):
    committee = explainer.committees[name]
    row = np.array([explainer.measure(rant).values(committee.features)])
    theirs = [shap.TreeExplainer(each.booster).shap_values(row)[0] for each in committee.prototypes]
    expected = dict(zip(committee.features, committee.slope * np.mean(theirs, axis=0), strict=True))

    assert committee.shap_values(row)[0, :-1] == pytest.approx(list(expected.values()), abs=1e-5)
    score = getattr(explainer.explain(rant), name)
    assert sum(r.shap for r in score.reasons) + score.rest == pytest.approx(sum(expected.values()), abs=1e-5)
    assert math.log(score.score / (1 - score.score)) == pytest.approx(committee.log_odds(row)[0], abs=1e-4)


@pytest.mark.parametrize("name", SCORES)
def test_reasons_agree_with_their_direction_and_signals_quote(explainer, rant, report, name):
    direction = {norm.id: norm.direction for norm in explainer.committees[name].norms}
    reasons = [r for each in (rant, report) for r in getattr(explainer.explain(each, top=50), name).reasons]
    assert {reason.shap > 0 for reason in reasons} == {True, False}
    for reason in reasons:
        assert (reason.value - reason.typical) * direction[reason.feature] * reason.shap > 0
        assert reason.evidence or reason.feature not in SIGNALS
        assert "_" not in reason.summary


def test_top_limits_each_side_and_not_the_score(explainer, rant):
    few, many = (explainer.explain(rant, top).hyperpartisan for top in (1, 50))
    assert sum(reason.shap > 0 for reason in few.reasons) == 1
    assert few.reasons[0] == many.reasons[0]
    assert few.score == many.score


def test_swapping_the_parties_changes_next_to_nothing(explainer, report):
    article = replace(
        report, text=f"Democrats and Nancy Pelosi attacked Trump and the far-right. {report.text}"
    )
    swapped = swap_parties(article)
    assert swapped.text.startswith("Republicans and Paul Ryan attacked Clinton and the far-left.")
    for name in SCORES:
        before, after = (getattr(explainer.explain(each), name).score for each in (article, swapped))
        assert after == pytest.approx(before, abs=0.005)


def test_the_second_half_of_a_long_article_counts_as_much_as_the_first(explainer, rant, report):
    halves = ["\n".join([report.text] * 8), "\n".join([rant.text] * 8)]
    first, last = (explainer.explain(Article("\n".join(order))) for order in (halves, halves[::-1]))
    assert last.hyperpartisan.score == pytest.approx(first.hyperpartisan.score, abs=0.01)
    assert last.hyperpartisan.score > explainer.explain(Article(halves[0])).hyperpartisan.score + 0.1


def test_threads_get_the_same_verdicts(explainer, rant, report):
    expected = [explainer.explain(each) for each in (rant, report)] * 8
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(explainer.explain, [rant, report] * 8)) == expected


def test_a_page_and_its_text_get_the_same_verdict():
    verdict = explain(html=article_page())
    assert isinstance(verdict, Verdict)
    assert verdict == explain(text=TEXT, title=HEADLINE)


def test_what_cannot_be_scored_is_a_result_and_a_wrong_call_is_an_error():
    result = explain(text="Too short.")
    assert isinstance(result, NotScored)
    assert result.cause == "too_short"
    with pytest.raises(TypeError, match="html and text"):
        explain(html="", text="")
