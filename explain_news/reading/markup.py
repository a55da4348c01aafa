"""What a page declares about itself: its headline, its kind, and whether it is paid for."""

import html
import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from lxml.html import HtmlElement

from explain_news.reading.layout import words_in
from explain_news.reading.limits import MAX_TITLE_CHARACTERS

_ARTICLE_TYPE = re.compile(r"Article$|Posting$|^Report$|^ClaimReview$")
_LISTING_TYPES = {"CollectionPage", "SearchResultsPage", "ProfilePage"}
_SECTION_METAS = (
    "article:section",
    "parsely-section",
    "article:type",
    "article.type",
    "article:content_type",
)
_PAYWALL_BOXES = "//*[contains(@class, 'paywall') or contains(@id, 'paywall') or contains(@class, 'regwall')]"
_SLOGAN = re.compile(
    r"\b(latest|breaking|local|top|world|all) (\w+ )?(news|stories|headlines)\b(?!:)|\bnews(,| &| and)"
    r"|\barchives?$|\bsearch results\b|\bpage \d+",
    re.IGNORECASE,
)
_SEPARATOR = re.compile(r" (?:[-|–—·•»«/]|::|--) ")
_NOT_ALPHANUMERIC = re.compile(r"[\W_]+")


@dataclass(frozen=True)
class Markup:
    headline: str
    tab_title: str
    labels: tuple[str, ...]
    is_article: bool
    is_listing: bool
    # Declared as an article's, or the page's own and long enough for one.
    has_story_headline: bool
    is_paid: bool
    has_paywall_box: bool
    word_count: int | None
    body: str

    @property
    def is_story(self) -> bool:
        """Some sites call every page an article, so the headline must agree."""
        return self.is_article and self.has_story_headline and not self.is_listing


def read_markup(tree: HtmlElement, fallback_title: str | None) -> Markup:
    metas = {
        (meta.get("property") or meta.get("name") or meta.get("itemprop") or "").lower(): meta.get(
            "content", ""
        )
        for meta in reversed(list(tree.iter("meta")))
    }
    things = list(_linked_data(tree))
    types = [name for thing in things for name in _strings(thing, "@type")]
    articles = [thing for thing in things if any(map(_ARTICLE_TYPE.search, _strings(thing, "@type")))]

    def declared(key: str) -> list[str]:
        return [value for article in articles for value in _strings(article, key)]

    tab_title = _tidy(tree.findtext(".//title") or fallback_title or "")
    titles = [metas.get("og:title", ""), *declared("headline")[:1], metas.get("twitter:title", ""), tab_title]
    sections = [
        *declared("articleSection"),
        *declared("genre"),
        *(metas.get(key, "") for key in _SECTION_METAS),
    ]
    is_free = [value.lower() for thing in things for value in _strings(thing, "isAccessibleForFree")]
    # A list of stories may declare each of them.
    is_one_article = 0 < len(set(declared("headline")) or articles) <= 2 or "LiveBlogPosting" in types
    titles = [_tidy(title) for title in titles if title.strip()]
    headline = _headline(tree, titles, metas.get("og:site_name", ""))
    # A home page's heading may be its lead story's, but is then a link.
    is_own = is_about(headline, " ".join(titles)) or not tree.xpath("//h1[.//a or ancestor::a]")
    reads_as_story = len(headline.split()) > 3 and not _SLOGAN.search(headline)
    return Markup(
        headline=headline,
        has_story_headline=is_one_article or (is_own and reads_as_story),
        has_paywall_box=any(map(_is_paywall_box, tree.xpath(_PAYWALL_BOXES)[-10:])),
        tab_title=tab_title,
        labels=(*types, *sections, *(["opinion"] if metas.get("article:opinion") == "true" else [])),
        is_article=is_one_article or metas.get("og:type", "").lower() == "article",
        is_listing=not is_one_article and not _LISTING_TYPES.isdisjoint(types),
        is_paid="false" in is_free or metas.get("article:content_tier") == "locked",
        word_count=next(
            (int(count) for count in declared("wordCount") if re.fullmatch("[0-9]{1,7}", count)), None
        ),
        body=max(declared("articleBody"), key=len, default=""),
    )


def is_about(headline: str, text: str) -> bool:
    """Whether a text has a fair share of a headline's longer words."""
    stems = {word[:5] for word in _NOT_ALPHANUMERIC.split(headline.lower()) if len(word) > 3}
    text = text.lower()
    return sum(stem in text for stem in stems) > len(stems) / 3


def _is_paywall_box(element: HtmlElement) -> bool:
    """Sites give the same name to the prompt, and to a wrapper around the paid text."""
    return element.tag in ("div", "section", "aside") and words_in(element) < 40


def _linked_data(tree: HtmlElement) -> Iterator[dict[str, Any]]:
    """The things that the page's JSON-LD describes at its top level."""
    for script in tree.iterfind(".//script[@type='application/ld+json']"):
        try:
            pending = [json.loads(script.text or "", strict=False)]
        except (ValueError, RecursionError):
            continue
        for thing in pending:
            if isinstance(thing, list):
                pending += thing
            elif isinstance(thing, dict):
                pending += [thing.get("@graph"), thing.get("mainEntity")]
                yield thing


def _strings(thing: dict[str, Any], key: str) -> list[str]:
    """JSON-LD allows one value or a list of them."""
    values = thing[key] if isinstance(thing.get(key), list) else [thing.get(key)]
    return [str(value) for value in values if isinstance(value, str | int)]


def _headline(tree: HtmlElement, titles: list[str], site_name: str) -> str:
    """The visible heading, where the declared titles bear it out; else a title less the site's name."""
    site = _key(site_name)
    headings = [_tidy(" ".join(_pieces(h1))) for h1 in tree.iter("h1") if not _links_home(h1)]
    headings = [heading for heading in headings if _key(heading) not in ("", site)]
    bare_titles = [_without_site_name(title, site) for title in titles]
    for heading in headings:
        if any(_overlap(heading, title) > 0.5 or title.startswith(f"{heading} | ") for title in bare_titles):
            return heading
    if (
        len(set(headings)) == 1
        and len(headings[0].split()) > 3
        and _key(headings[0]) not in _key("".join(titles))
    ):
        return headings[0]
    return next(iter(bare_titles + headings), "")


def _pieces(heading: HtmlElement) -> list[str]:
    for line_break in heading.iter("br"):
        line_break.tail = f" {line_break.tail or ''}"
    return str(heading.text_content()).split()


def _links_home(heading: HtmlElement) -> bool:
    return any(re.fullmatch(r"(https?://[^/]+)?/", link.get("href", "")) for link in heading.iter("a"))


def _without_site_name(title: str, site: str) -> str:
    """Drops the site's name and short section names, which follow the headline or, rarely, precede it."""
    while separators := list(_SEPARATOR.finditer(title)):
        first, last = separators[0], separators[-1]
        head, tail = title[: last.start()], title[last.end() :]
        is_name = "|" in last[0] or all(
            not word[0].islower() or "." in word or word == "of" for word in tail.split()
        )
        if _key(tail) == site or (is_name and len(tail.split()) <= 5 and len(tail) < len(head)):
            title = head
        elif _key(title[: first.start()]) == site or ("|" in first[0] and first.start() < len(title) / 3):
            title = title[first.end() :]
        else:
            break
    return title


def _overlap(heading: str, title: str) -> float:
    heading_words, title_words = (set(_NOT_ALPHANUMERIC.split(text.lower())) for text in (heading, title))
    return len(heading_words & title_words) / max(len(heading_words), len(title_words))


def _tidy(title: str) -> str:
    return " ".join(html.unescape(title[:MAX_TITLE_CHARACTERS]).split())


def _key(text: str) -> str:
    return _NOT_ALPHANUMERIC.sub("", text.lower())
