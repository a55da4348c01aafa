"""From a page's HTML to its article."""

import re

import trafilatura
from lxml import etree
from lxml.html import HtmlElement, HTMLParser, document_fromstring

from explain_news.article import Article
from explain_news.errors import Refusal
from explain_news.reading import limits
from explain_news.reading.advice import GIVE_ARTICLE, USE_BROWSER
from explain_news.reading.clutter import own_paragraphs, prune
from explain_news.reading.layout import Line, key_of, lines_of
from explain_news.reading.listing import check_for_listing
from explain_news.reading.markup import Markup, read_markup
from explain_news.reading.paywall import check_page_for_paywall
from explain_news.reading.prose import check_length, check_prose, make_article
from explain_news.reading.walls import check_for_walls

# Without these, a page's source and its rendered DOM read the same.
_UNSEEN_TAGS = ("script", "style", "noscript", "template", "svg", "iframe", "link", "meta", "title", "select")
_CONTROL_CHARACTERS = bytes([*range(9), 11, 12, *range(14, 32)])
_LIST_MARK = re.compile(r"^- ")
_LINES_AFTER_ARTICLE = 25


def article_of_page(html: str, url: str | None, title: str | None) -> Article:
    tree = _parse(html)
    markup = read_markup(tree, title)
    has_scripts = tree.find(".//script") is not None
    etree.strip_elements(tree, *_UNSEEN_TAGS, with_tail=False)
    lines = lines_of(tree)
    page_text = "\n".join(line.text for line in lines)
    check_length(page_text)

    prune(tree)
    extracted = _extract(tree)
    paragraphs = own_paragraphs(extracted, lines, markup.headline)
    text = _fuller_of("\n".join(paragraphs), markup)
    article = make_article(text, markup.headline, url, markup.labels)
    is_short = len(article.text.split()) < limits.MIN_WORDS

    check_for_walls(f"{markup.tab_title} | {markup.headline}", article.text)
    check_page_for_paywall(
        article.text,
        _what_follows(paragraphs, lines),
        is_paid=markup.is_paid,
        declared_words=markup.word_count,
    )
    check_for_listing(lines, extracted, markup, url)
    if is_short:
        # A consent form is pruned as a banner, and leaves nothing.
        check_for_walls(markup.tab_title, "\n".join(line.text for line in lines if not line.is_link))
        if len(article.text) < 60 and not paragraphs[1:] and has_scripts:
            raise Refusal("not_article", f"The page has no article until its scripts run. {USE_BROWSER}")
        if not article.text:
            raise Refusal("not_article", f"The page has no article text. {GIVE_ARTICLE}")
    check_prose(article.text)
    return article


def _parse(html: str) -> HtmlElement:
    source = html.encode(errors="replace").translate(None, _CONTROL_CHARACTERS)
    # Without huge_tree, libxml2 silently drops whatever follows a deep element or a long script.
    parser = HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True, huge_tree=True)
    too_many = limits.too_large(f"The page has more than {limits.MAX_ELEMENTS:,} elements")
    if source.count(b"<") > 5 * limits.MAX_ELEMENTS:
        raise too_many
    try:
        tree = document_fromstring(source, parser)
    except etree.LxmlError as error:
        raise Refusal("not_article", f"The page is empty. {GIVE_ARTICLE}") from error
    if tree.xpath("count(//*)") > limits.MAX_ELEMENTS:
        raise too_many
    if tree.xpath(f"boolean({'/*' * (limits.MAX_DEPTH + 1)})"):
        raise limits.too_large(f"The page's elements are nested more than {limits.MAX_DEPTH} deep")
    return tree


def _extract(tree: HtmlElement) -> list[str]:
    text = trafilatura.extract(tree, include_comments=False) or ""
    return [_LIST_MARK.sub("", line.strip()) for line in text.splitlines() if line.strip()]


def _fuller_of(text: str, markup: Markup) -> str:
    """Some pages show an opening, or nothing, and carry the whole text in their JSON-LD."""
    if len(text) > 1_500 or len(markup.body) < 2 * len(text) + 300:
        return text
    check_length(markup.body)
    return "\n".join(line.text for line in lines_of(_parse("<p>" + markup.body.replace("\n", "<br>"))))


def _what_follows(paragraphs: list[str], lines: list[Line]) -> str:
    """The page's text from the end of the article on, which is where a paywall's prompt stands."""
    keys = {key_of(paragraph) for paragraph in paragraphs if len(paragraph) > 100}
    end = max(
        (index for index, line in enumerate(lines) if line.words > 12 and key_of(line.text) in keys),
        default=None,
    )
    following = lines if end is None else lines[end : end + _LINES_AFTER_ARTICLE]
    return "\n".join(line.text for line in following)
