import hashlib
import math
from dataclasses import replace

import pytest
from drivers.servers import Site

from explain_news import download, ratings
from explain_news.errors import ExplainNewsError
from explain_news.ratings import TABLES, download_ratings, load_ratings

# Invented sites, in the raters' formats.
FILES = {
    "domain_pc1.csv": """domain,pc1
example.com,0.9
example.com/humor,0.2
blogs.example.com,0.5
www.example.net,0.4
blogspot.com,0.7
medium.com,0.7
wordpress.com,0.6
rated.wordpress.com,0.1
facebook.com,0.4
facebook.com/ratedpage,0.3
""",
    "mbfc_raw.csv": """source,country,bias,factual_reporting,popularity,mbfc_credibility_rating
example.com,usa (44/180 press freedom),left-center,very high,high traffic,high credibility
example.org,canada,far right conspiracy-pseudoscience,very low,mediumtraffic,low credibility
example.net,usa,right,high,,
example.net,usa,right,mixed,,
,usa,left,low,,
""",
    "cred1_current.csv": """domain,category,credibility_score,tranco_rank,domain_age_years
example.org/,conspiracy,0.05,900,3.5
""",
}


@pytest.fixture
def folder(tmp_path):
    for name, content in FILES.items():
        (tmp_path / name).write_text(content)
    return tmp_path


@pytest.mark.parametrize(
    ("url", "quality"),
    [
        ("example.com", 0.9),
        ("HTTPS://WWW.Example.com:443/news/a?x=/humor", 0.9),
        ("https://edition.example.com/a", 0.9),
        ("https://blogs.example.com/a", 0.5),
        ("https://example.com/Humor/a", 0.2),
        ("https://example.com/humorless", 0.9),
        ("https://web.archive.org/web/2020/https://example.com/humor/a", 0.2),
        ("https://example.net/a", 0.4),
        ("https://rated.wordpress.com/a", 0.1),
        ("https://m.facebook.com/ratedpage/posts/1", 0.3),
    ],
)
def test_the_longest_host_and_path_wins(folder, url, quality):
    assert load_ratings(folder).of(url).quality == quality


@pytest.mark.parametrize(
    "url",
    [
        "https://someone.blogspot.com/a",
        "https://someone.wordpress.com/a",
        "https://medium.com/@someone/a",
        "https://facebook.com/someone",
        "https://example.com.co/a",
        "https://notexample.com/a",
        "https://example.com@other.example/a",
        "https://other.example/example.com",
        "http://[broken",
        "",
        None,
    ],
)
def test_platforms_imitators_and_strangers_are_unrated(folder, url):
    found = load_ratings(folder).of(url)
    assert found.ratings == []
    assert math.isnan(found.quality) and math.isnan(found.factual) and found.cred1_category is None


def test_each_rater_is_named_with_its_words_and_numbers(folder):
    good, bad = map(load_ratings(folder).of, ("example.com", "example.org"))
    assert (good.factual, good.lean, good.credibility, good.traffic, good.country) == (4, -1, 2, 2, "usa")
    assert (bad.factual, bad.lean, bad.traffic, bad.cred1_score, bad.rank, bad.age_years) == (
        0,
        3,
        1,
        0.05,
        900,
        3.5,
    )
    assert [(each.rater, each.says) for each in bad.ratings] == [
        (
            "Media Bias/Fact Check",
            "factual reporting: very low; lean: far right; conspiracy or pseudoscience",
        ),
        ("CRED-1", "listed as a conspiracy site"),
    ]


def test_rows_that_disagree_give_only_what_they_share(folder):
    found = load_ratings(folder).of("example.net")
    assert found.lean == 2 and math.isnan(found.factual)


def test_no_tables_is_none_and_one_table_is_enough(folder):
    assert load_ratings() is None
    (folder / "domain_pc1.csv").unlink()
    assert [each.rater for each in load_ratings(folder).of("example.com").ratings] == [
        "Media Bias/Fact Check"
    ]


@pytest.mark.parametrize("content", [b"", b"<html>Sign in</html>", b"domain,pc1\ncut.example", b"\xff\xfe"])
def test_a_damaged_table_says_how_to_mend_it(folder, content):
    (folder / "domain_pc1.csv").write_bytes(content)
    with pytest.raises(ExplainNewsError, match=r"domain_pc1\.csv is damaged.*--get-ratings"):
        load_ratings(folder)


@pytest.fixture
def authors(monkeypatch):
    with Site() as site:
        for name, content in FILES.items():
            site.publish(f"/data/{name}", content)
        monkeypatch.setattr(download, "github_url", lambda repository, commit, path: site.url(f"/{path}"))
        pinned = [
            replace(each, sha256=hashlib.sha256(FILES[each.file].encode()).hexdigest()) for each in TABLES
        ]
        monkeypatch.setattr(ratings, "TABLES", pinned)
        yield site


def test_downloading_fetches_only_what_is_missing_or_damaged(authors, tmp_path):
    progress = []
    download_ratings(tmp_path, lambda *step: progress.append(step))
    assert progress == [(name, len(content), len(content)) for name, content in FILES.items()]
    (tmp_path / "mbfc_raw.csv").write_text("damaged")
    download_ratings(tmp_path, lambda *step: progress.append(step))
    assert [name for name, *_ in progress[3:]] == ["mbfc_raw.csv"]
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == FILES


def test_another_file_than_the_pinned_one_is_not_saved(authors, tmp_path):
    authors.publish("/data/domain_pc1.csv", "domain,pc1\nexample.com,0\n")
    with pytest.raises(download.DownloadError, match="checksum"):
        download_ratings(tmp_path)
    assert list(tmp_path.iterdir()) == []


def test_the_published_tables_are_the_pinned_ones(real_data):
    assert all(download.checksum(real_data / "ratings" / each.file) == each.sha256 for each in TABLES)
    published = load_ratings(real_data / "ratings")
    assert len(published.of("https://www.rt.com/news/").ratings) == 3
    assert published.of("reuters.com").quality > 0.9
    assert published.of("https://someone.blogspot.com/").ratings == []
