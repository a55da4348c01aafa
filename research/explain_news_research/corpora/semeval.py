"""SemEval-2019 Task 4: the by-article training set, and any other set in the task's XML."""

from pathlib import Path

from lxml import etree

from explain_news.article import Article
from explain_news.errors import ExplainNewsError
from explain_news_research.corpora.files import read_file
from explain_news_research.corpora.story import Story, known_publisher, year_in

_LABELS = {"true": 1, "false": 0}


def read(folder: Path) -> list[Story]:
    """All 645 articles, the few short ones included, so that figures compare with the task's."""
    return parse(
        read_file(folder, r"articles-training-byarticle[^/]*\.xml"),
        read_file(folder, r"ground-truth-training-byarticle[^/]*\.xml"),
    )


def parse(articles_xml: bytes, truth_xml: bytes) -> list[Story]:
    """Articles joined to their ground truth on `id`."""
    truths = {truth.get("id"): truth for truth in _articles(truth_xml, "ground truth")}
    stories = []
    for element in _articles(articles_xml, "articles"):
        name = element.get("id")
        truth = truths.get(name, {})
        label = _LABELS.get(truth.get("hyperpartisan", "").strip().lower())
        if label is None:
            raise ExplainNewsError(f'The ground truth has no hyperpartisan="true" or "false" for id {name}.')
        url = truth.get("url")
        article = Article.of(_text(element), element.get("title"), url)
        year = year_in(element.get("published-at"))
        stories.append(Story(name, "semeval2019", article, label, known_publisher(url), year=year))
    return stories


def _articles(xml: bytes, role: str) -> list[etree._Element]:
    try:
        elements = list(etree.fromstring(xml, etree.XMLParser(resolve_entities=False)).iter("article"))
    except etree.XMLSyntaxError as error:
        raise ExplainNewsError(f"The {role} file is not well-formed XML: {error.msg}.") from error
    if not elements:
        raise ExplainNewsError(f"The {role} file has no <article> elements.")
    return elements


def _text(article: etree._Element) -> str:
    # Line breaks in the file are only layout: paragraphs are <p> and <q>.
    for element in article.iter():
        edge = "\n" if element.tag in ("p", "q") else ""
        element.text = edge + (element.text or "").replace("\n", " ")
        element.tail = edge + (element.tail or "").replace("\n", " ")
    return "".join(article.itertext())
