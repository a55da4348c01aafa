import pytest
from made_up_pages import HEADLINE, TEXT

from explain_news import Article, Explainer
from explain_news.example import EXAMPLE_PAGE
from explain_news.reading import read_file


@pytest.fixture(scope="session")
def explainer():
    return Explainer()


@pytest.fixture(scope="session")
def rant():
    return read_file(EXAMPLE_PAGE)


@pytest.fixture(scope="session")
def report():
    return Article.of(TEXT, HEADLINE)


@pytest.fixture
def needs_encoder(explainer):
    assert explainer.committees["hyperpartisan"].needs_encoder, "the encoder could not be downloaded"
