import hashlib
from dataclasses import replace

import pytest

from explain_news_research.corpora import CATALOGUE


@pytest.fixture(autouse=True)
def data(tmp_path, monkeypatch, origin):
    """An empty data folder, with every pinned origin moved to loopback."""
    monkeypatch.setenv("EXPLAIN_NEWS_DATA", str(tmp_path / "data"))
    monkeypatch.setattr("explain_news.download.github_url", lambda *_: origin.url("/gone"))
    sha256 = hashlib.sha256(b"content").hexdigest()
    for name, corpus in CATALOGUE.items():
        files = [
            replace(file, url=file.url and origin.publish(f"/{file.name}", "content"), sha256=sha256)
            for file in corpus.files
        ]
        monkeypatch.setitem(CATALOGUE, name, replace(corpus, files=tuple(files)))
    return tmp_path / "data"


def test_the_list_credits_each_set_and_says_where_to_get_it(research):
    status, printed = research("corpora")
    assert status == 0
    for corpus in CATALOGUE.values():
        assert (
            f"{corpus.name}: missing" in printed and corpus.credit in printed and corpus.how_to_get in printed
        )
    assert "ratings: missing" in printed


def test_a_download_happens_once_and_shows_as_present(research, data, origin):
    assert research("corpora", "--download", "Veritas")[0] == 0
    origin.publish("/veritas4.1.csv", status=404)
    assert research("corpora", "--download", "veritas")[0] == 0
    assert (data / "veritas/veritas4.1.csv").read_text() == "content"
    assert "veritas: present" in research("corpora")[1]


def test_a_set_that_is_half_pinned_says_where_the_rest_is(research):
    status, printed = research("corpora", "--download", "buzzfeed")
    assert status == 1 and "zenodo.org/records/1239675" in printed
    assert "buzzfeed: missing" in research("corpora")[1]


def test_one_failure_does_not_stop_the_other_downloads(research, data, origin):
    origin.publish("/final_labels_SG2.csv", "a sign-in page")
    status, printed = research("corpora", "--download")
    assert status == 1 and "checksum differs" in printed and "answered 404" in printed
    present = {name for name, corpus in CATALOGUE.items() if corpus.is_present()}
    assert present == {"horne2017", "golbeck2018", "veritas"}
    assert not list((data / "babe").iterdir())
