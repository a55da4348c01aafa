"""What the address, the ratings and the page's own claims add to a verdict."""

import math
from dataclasses import replace

import pytest

from explain_news.notices import NO_RATINGS


@pytest.fixture
def ratings(tmp_path, monkeypatch):
    monkeypatch.setenv("EXPLAIN_NEWS_DATA", str(tmp_path))
    (tmp_path / "ratings").mkdir()
    table = tmp_path / "ratings" / "domain_pc1.csv"
    table.write_text("domain,pc1\nsound-example.com,0.95\nshoddy-example.com,0.1\n")
    return table


def test_without_ratings_one_notice_says_how_to_get_them(explainer, report):
    verdict = explainer.explain(replace(report, url="https://shoddy-example.com/story"))
    assert verdict.notices == [NO_RATINGS]
    assert verdict.fake.score == verdict.fake.text_score


@pytest.mark.parametrize(("site", "sign"), [("sound-example.com", -1), ("shoddy-example.com", 1)])
def test_ratings_are_a_reason_beside_the_texts_own_score(explainer, rant, ratings, site, sign):
    alone, rated = (explainer.explain(replace(rant, url=url)) for url in (None, f"https://{site}/story"))
    fake = rated.fake
    (reason,) = [reason for reason in fake.reasons if reason.feature == "publisher_ratings"]
    assert reason.shap * sign > 0
    assert rated.ratings[0].rater in reason.summary
    assert fake.text_score == alone.fake.score
    total = fake.base + sum(each.shap for each in fake.reasons) + fake.rest
    assert total == pytest.approx(math.log(fake.score / (1 - fake.score)))
    assert rated.hyperpartisan == alone.hyperpartisan


def test_an_unrated_publisher_is_not_held_against_an_article(explainer, report, ratings):
    verdict = explainer.explain(replace(report, url="https://daily-news-24.example.xyz/story"))
    assert verdict.fake == explainer.explain(report).fake
    assert verdict.ratings == verdict.notices == []


def test_damaged_ratings_are_left_out_and_named(explainer, report, ratings):
    ratings.write_text("<html>Sign in</html>")
    (notice,) = explainer.explain(report).notices
    assert "domain_pc1.csv is damaged" in notice


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        ({"url": "https://politics.theonion.com/story"}, "describes itself as satire"),
        ({"url": "http://abcnews.com.co/story"}, "looks like abcnews.com"),
        ({"genre": "opinion"}, "opinion piece"),
        ({"genre": "fact_check"}, "fact check"),
    ],
)
def test_notices_never_change_a_score(explainer, rant, change, expected):
    plain, noted = explainer.explain(rant), explainer.explain(replace(rant, **change))
    assert expected in noted.notices[0]
    assert (noted.fake, noted.hyperpartisan) == (plain.fake, plain.hyperpartisan)
