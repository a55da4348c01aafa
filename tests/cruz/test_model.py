import numpy as np
import pytest
from sklearn.model_selection import StratifiedKFold, cross_val_score

from explain_news.article import Article
from explain_news.errors import ExplainNewsError
from explain_news.features import CRUZ_FEATURES
from explain_news_research.corpora import load
from explain_news_research.cruz import CruzFeatures, cruz_model, paper
from explain_news_research.cruz.model import ngrams
from explain_news_research.cruz.scores import scores, ten_folds


def test_ngrams_are_stemmed_and_skip_stemmed_stop_words():
    assert ngrams("The politics was becoming very POLITICAL, 2 voters!") == [
        *("polit", "polit", "voter"),
        *("polit polit", "polit voter"),
    ]


def test_the_ngrams_come_from_training_texts_and_not_from_all_of_them():
    features = CruzFeatures().fit([Article.of("Mayor taxes."), Article.of("Mayor parks.")])
    unseen = features.transform([Article.of("Mayor taxes taxed bridges."), Article.of("")])
    assert list(unseen) == [*CRUZ_FEATURES, '"mayor park"', '"mayor tax"', '"park"', '"tax"']
    assert unseen['"tax"'].tolist() == [2, 0]
    assert not unseen.isna().any(axis=None)


def test_the_four_measures():
    assert list(scores([1, 1, 1, 1, 0], [1, 0, 0, 0, 1]).values()) == pytest.approx([20, 50, 25, 100 / 3])


def test_folds_keep_a_publisher_together_and_hold_each_row_out_once():
    groups = [f"site {row // 3}" for row in range(60)] + [None] * 4
    splits = ten_folds(np.arange(64) % 2, 0, groups)
    assert sorted(np.concatenate([new for _, new in splits])) == list(range(64))
    for seen, new in splits:
        assert {groups[row] for row in seen} & {groups[row] for row in new} <= {None}


def test_too_few_groups_are_refused():
    with pytest.raises(ExplainNewsError, match="ten groups, but label 0 is in 2"):
        ten_folds(np.arange(40) % 2, 0, ["a", "a", "b", "b"] * 10)


def test_the_forest_comes_within_two_points_of_the_paper(real_data):
    stories = load("semeval2019", real_data)
    folds = StratifiedKFold(10, shuffle=True, random_state=0)
    accuracy = cross_val_score(cruz_model("rf"), stories, [story.label for story in stories], cv=folds).mean()
    assert 100 * accuracy == pytest.approx(paper.CROSS_VALIDATION["rf"][0], abs=2)
