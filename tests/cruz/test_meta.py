import numpy as np
import pandas as pd
import pytest

from explain_news.errors import ExplainNewsError
from explain_news_research.cruz.meta import Votes, meta_learn, read_votes
from explain_news_research.search.engine import Settings
from explain_news_research.search.runs import search_to_folder
from explain_news_research.search.table import make_table

LABELS = np.arange(40) % 2


def wrong_on(rows):
    return np.where(np.isin(np.arange(40), rows), 1 - LABELS, LABELS)


# Their mistakes never coincide, so any three outvote them.
SYSTEMS = pd.DataFrame(
    {"worst": wrong_on(range(10)), "best": wrong_on([10, 11]), "middle": wrong_on(range(20, 24))}
)


def test_the_curve_takes_the_best_first_and_the_best_breaks_ties():
    results = meta_learn(Votes(SYSTEMS, LABELS))
    assert results.curve.to_dict() == {1: 95, 2: 95, 3: 100}
    assert results.scores.loc["Majority vote of all", "Accuracy"] == 100


def test_nothing_is_learned_from_the_test_table():
    swapped = SYSTEMS.rename(columns={"best": "worst", "worst": "best"})
    scores = meta_learn(Votes(SYSTEMS, LABELS), Votes(swapped, LABELS)).scores
    assert scores.loc["Best single system", "Accuracy"] == 75


def test_the_forest_learns_what_a_vote_cannot():
    contrary = pd.DataFrame({"a": 1 - LABELS, "b": 1 - LABELS})
    accuracy = meta_learn(Votes(contrary, LABELS)).scores["Accuracy"]
    assert (accuracy["Forest with a mean-vote column"], accuracy["Majority vote of all"]) == (100, 0)


def test_votes_may_be_words_or_probabilities_among_other_columns(tmp_path):
    path = tmp_path / "votes.csv"
    path.write_text("article;title;Truth;a;b;c\n11;One;true;0,9;TRUE;fake\n12;Two;false;0,2;false;real\n")
    votes = read_votes(path, "truth")
    assert votes.systems.to_dict("list") == {"a": [1, 0], "b": [1, 0], "c": [1, 0]}
    assert votes.labels.tolist() == [1, 0]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("label,a\n1,1", "two or more systems"),
        ("label,a,b\n1,1,1\n0,,0", "line 3: 'a' is empty"),
        ("label,a,b\n1,1,1\n0,0,0\n1,1,7", "line 4: '7' in the column 'b'"),
    ],
)
def test_a_bad_table_names_the_cause(tmp_path, content, cause):
    (tmp_path / "votes.csv").write_text(content)
    with pytest.raises(ExplainNewsError, match=cause):
        read_votes(tmp_path / "votes.csv", "label")


def test_the_command_keeps_markup_in_a_name_as_text(research, tmp_path):
    SYSTEMS.rename(columns={"best": "<b>[x](y)"}).assign(label=LABELS).to_csv(tmp_path / "votes.csv")
    status, printed = research(
        "meta", tmp_path / "votes.csv", "--test", tmp_path / "votes.csv", "--out", tmp_path
    )
    assert status == 0 and "<b>[x](y)" in printed and "100.0 (88.5)" in printed
    assert "&lt;b&gt;[x](y)" in (tmp_path / "report.html").read_text(encoding="utf-8")


def test_a_searchs_prototypes_vote_and_the_report_says_so(research, tmp_path):
    labels = np.arange(100) % 2
    values = labels[:, None] + np.random.default_rng(0).uniform(0, 0.5, (100, 6))
    search_to_folder(
        make_table(values, labels, list("abcdef")), Settings(models=40), tmp_path / "run", jobs=1
    )
    status, printed = research("meta", tmp_path / "run")
    assert status == 0 and "out-of-fold predictions" in printed and "of all 100.0 (88.5)" in printed
