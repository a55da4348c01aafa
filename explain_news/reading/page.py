"""From a page's HTML to its article."""

import re

from lxml import etree
from lxml.html import HtmlElement, HTMLParser, document_fromstring

from explain_news.article import Article
from explain_news.errors import Refusal
from explain_news.reading import limits
from explain_news.reading.advice import GIVE_ARTICLE, USE_BROWSER
from explain_news.reading.clutter import prune
from explain_news.reading.extraction import own_paragraphs
from explain_news.reading.layout import Line, key_of, lines_of
from explain_news.reading.listing import check_for_listing, remove_cards
from explain_news.reading.markup import Markup, is_about, read_markup
from explain_news.reading.paywall import check_page_for_paywall
from explain_news.reading.prose import check_length, check_prose, make_article
from explain_news.reading.walls import check_for_bot_check_code, check_for_walls

# Without these, a page's source and its rendered DOM read the same.
_UNSEEN_TAGS = ("script", "style", "noscript", "template", "svg", "iframe", "link", "meta", "title", "select")
_CONTROL_CHARACTERS = bytes([*range(9), 11, 12, *range(14, 32)])
# libxml2 takes time in the square of an element's attributes.
_CROWDED_TAG = re.compile(
    rb"""<[a-zA-Z][^\s<>]*+(?:\s*+[^\s<>="';]++(?:=(?:"[^"]*+"|'[^']*+'|[^\s<>]*+))?+){%d}"""
    % (limits.MAX_ATTRIBUTES + 1)
)
_LINES_OF_A_BOT_CHECK = 10
_LINES_AFTER_ARTICLE = 25


def article_of_page(html: str, url: str | None, title: str | None) -> Article:
    tree = _parse(html)
    markup = read_markup(tree, title)
    has_scripts = tree.find(".//script") is not None
    etree.strip_elements(tree, *_UNSEEN_TAGS, with_tail=False)
    lines = lines_of(tree)
    check_length("\n".join(line.text for line in lines))

    card_lengths = remove_cards(tree, markup)
    prune(tree)
    paragraphs = own_paragraphs(tree, lines, markup.headline)
    shown = "\n".join(paragraphs)
    text = _fuller_of(shown, markup)
    article = make_article(text, markup.headline, url, markup.labels)
    is_short = len(article.text.split()) < limits.MIN_WORDS

    if not (markup.is_story and is_about(markup.headline, article.text)):
        titles = f"{markup.tab_title} | {markup.headline}"
        check_for_walls(titles, article.text)
        if is_short:
            # Much of a wall is pruned as a banner or a stock phrase.
            check_for_walls(titles, "\n".join(line.text for line in lines if not line.is_link))
    if text == shown:
        check_page_for_paywall(article.text, _what_follows(paragraphs, lines), markup)
    check_for_listing(card_lengths, lines, article.text, markup, url)
    if len(article.text) < 60 and not paragraphs[1:]:
        if len(lines) < _LINES_OF_A_BOT_CHECK:
            check_for_bot_check_code(html)
        if has_scripts:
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
    if _CROWDED_TAG.search(source):
        raise limits.too_large(f"An element of the page has more than {limits.MAX_ATTRIBUTES:,} attributes")
    try:
        tree = document_fromstring(source, parser)
    except etree.LxmlError as error:
        raise Refusal("not_article", f"The page is empty. {GIVE_ARTICLE}") from error
    if tree.xpath("count(//*)") > limits.MAX_ELEMENTS:
        raise too_many
    if tree.xpath(f"boolean({'/*' * (limits.MAX_DEPTH + 1)})"):
        raise limits.too_large(f"The page's elements are nested more than {limits.MAX_DEPTH} deep")
    return tree


def _fuller_of(text: str, markup: Markup) -> str:
    """Some pages show an opening, or nothing, and carry the whole text in their JSON-LD."""
    if len(text) > 2_000 or len(markup.body) < 1.5 * len(text) + 300:
        return text
    check_length(markup.body)
    return "\n".join(line.text for line in lines_of(_parse("<p>" + markup.body.replace("\n", "<br>"))))


def _what_follows(paragraphs: list[str], lines: list[Line]) -> list[str]:
    """The page's text where a paywall's prompt stands: after the article, or before a closing note in it."""
    keys = {key_of(paragraph) for paragraph in paragraphs if len(paragraph) > 100}
    own = [index for index, line in enumerate(lines) if line.words > 12 and key_of(line.text) in keys]
    following = lines[own[(len(own) - 1) // 2] : own[-1] + _LINES_AFTER_ARTICLE] if own else lines
    return [line.text for line in following]
