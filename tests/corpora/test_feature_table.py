from pathlib import Path

import pandas as pd
import pytest

from explain_news.article import Article
from explain_news.errors import ExplainNewsError
from explain_news.features import REGISTRY, lexicons, measure, readability, semantic
from explain_news_research import feature_table as module
from explain_news_research.feature_table import feature_table

ARTICLES = [
    Article.of("The council met on Monday. It passed the budget.", "Budget passes", "https://example.com/a"),
    Article.of("They lied to you! Share this now."),
    Article.of(""),
]


@pytest.fixture
def measured(monkeypatch):
    """The text and the ids of each call that was not answered by the cache."""
    calls = []

    def spy(article, ids):
        calls.append((article.text, set(ids)))
        return measure(article, ids)

    monkeypatch.setattr(module, "measure", spy)
    return calls


def test_fresh_and_cached_values_are_the_registrys(measured):
    expected = pd.DataFrame(map(measure, ARTICLES))
    pd.testing.assert_frame_equal(feature_table(ARTICLES), expected)
    pd.testing.assert_frame_equal(feature_table(ARTICLES), expected)
    assert len(measured) == len(ARTICLES)


def test_order_repeats_and_chosen_columns(measured):
    table = feature_table([ARTICLES[1], ARTICLES[0], ARTICLES[1]], ["words", "num_sentences"])
    assert table.to_numpy().tolist() == [[7, 2], [9, 2], [7, 2]]
    assert len(measured) == 2
    assert feature_table([]).shape == (0, len(REGISTRY))


def test_only_a_changed_article_is_measured_again(measured):
    feature_table(ARTICLES)
    retitled = Article.of(ARTICLES[1].text, "A new headline")
    assert feature_table([ARTICLES[0], retitled])["title_words"].tolist() == [2, 3]
    assert [text for text, _ in measured[3:]] == [retitled.text]


@pytest.mark.parametrize(
    ("file", "ids"),
    [("readability.py", {each.id for each in readability.FEATURES}), ("document.py", set(REGISTRY))],
)
def test_editing_a_module_measures_again_only_what_uses_it(measured, monkeypatch, file, ids):
    feature_table(ARTICLES[:1])
    read = Path.read_text
    monkeypatch.setattr(Path, "read_text", lambda path, **how: read(path, **how) + "#" * (path.name == file))
    monkeypatch.setattr(module, "_FAMILIES", module._families())
    feature_table(ARTICLES[:1])
    assert measured[1][1] == ids


def test_editing_a_word_list_measures_again_only_the_family_that_names_it(measured, monkeypatch):
    feature_table(ARTICLES[:1])
    entries = lexicons.entries
    with monkeypatch.context() as patch:
        patch.setattr(lexicons, "entries", lambda name: {"drat"} if name == "swearing" else entries(name))
        families = module._families()
    monkeypatch.setattr(module, "_FAMILIES", families)
    feature_table(ARTICLES[:1])
    assert measured[1][1] == {each.id for each in semantic.FEATURES}


def test_workers_give_the_same_table(monkeypatch):
    monkeypatch.setattr(module, "_FEWEST_FOR_WORKERS", 1)
    monkeypatch.setattr(module, "_CHUNK", 1)
    assert feature_table(ARTICLES[:2], ["words"], jobs=2)["words"].tolist() == [9, 7]


def test_a_damaged_cache_only_costs_time(own_cache):
    feature_table(ARTICLES)
    for path in own_cache.iterdir():
        path.write_text("not a database, though long enough to be read as one")
    assert feature_table(ARTICLES[:1])["words"].tolist() == [9]


def test_an_unknown_feature_is_named():
    with pytest.raises(ExplainNewsError, match="'wrods'"):
        feature_table(ARTICLES, ["wrods"])
