"""Fixtures for the tests of the research commands."""

import pytest
from drivers.servers import Site

from explain_news_research.main import main


@pytest.fixture(autouse=True)
def own_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("EXPLAIN_NEWS_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


@pytest.fixture
def research(capsys):
    """Runs `explain-news-research`, and gives its status and all that it printed, on one line."""

    def run(*arguments):
        status = main(list(map(str, arguments)))
        return status, " ".join("".join(capsys.readouterr()).split())

    return run


@pytest.fixture
def origin():
    with Site() as site:
        yield site
