"""Cards that point at the site's other stories. Beside an article they are clutter; alone, a listing."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator

from lxml.html import HtmlElement

from explain_news.errors import Refusal
from explain_news.reading.advice import GIVE_ARTICLE
from explain_news.reading.layout import HEADINGS, INLINE_TAGS, Line, key_of, words_in
from explain_news.reading.markup import Markup

_INDEX_ADDRESS = re.compile(
    r"(\w+://)?[^/?#]+(/(index\.\w+|home|news|latest|world|politics|business|sports?|opinion|us|uk|en"
    r"|(category|tags?|topics?|sections?|author|hub)/[^/?#]+|page/\d+))*/?(\?(utm_|s=|q=).*)?",
    re.IGNORECASE,
)
_HREF = re.compile(r"(?:(?:https?:)?//(?:www\.)?(?P<host>[^/?#]*))?(?P<path>[^?#]*)(?P<query>[^#]*)")
_NOT_A_STORY = re.compile(r"^\w+:|\.(jpe?g|png|gif|webp|pdf)$|/(authors?|profiles?|people|staff|by)/")
_READ_MORE = re.compile(
    r"\W*(read (more|on|(the )?(full )?(story|article))|continue reading|full story|more)\b"
)
_MIN_CARDS = 3
_MIN_LOOSE_LINKS = 8
# In a page that says it is an article, anything longer is an item of that article.
_SHORT_CARD_WORDS = 60
_LONG_CARD_WORDS = 200
_FLAT_TEASER_ELEMENTS = 4

Links = list[tuple[HtmlElement, str]]


def remove_cards(tree: HtmlElement, markup: Markup) -> list[int]:
    """Remove each series of cards, and return their lengths in words."""
    titles, others = [], []
    own_headline = key_of(markup.headline)
    for link, target in _links_within_site(tree):
        text = " ".join(link.text_content().split())
        if not text or _READ_MORE.match(text.lower()):
            others.append((link, target))
        elif key_of(text) != own_headline and _is_title(link, text, markup):
            titles.append((link, target))
    lengths = []
    for links in (titles, others):
        for series in _series(tree, links):
            cards = [
                card for card in _with_teasers(series, markup) if _is_card(card, links is titles, markup)
            ]
            if len(cards) >= _MIN_CARDS:
                lengths += [sum(map(words_in, card)) for card in cards]
                for element in (element for card in cards for element in card):
                    element.drop_tree()
    return lengths


def check_for_listing(
    cards: list[int], lines: list[Line], text: str, markup: Markup, url: str | None
) -> None:
    """The less a page looks like a story, the more `text` it must have once its cards are gone."""
    loose_links = [line.words for line in lines if line.is_story_link]
    if not cards and len(loose_links) >= _MIN_LOOSE_LINKS and not markup.has_story_headline:
        cards = loose_links
    if not cards or (markup.is_story and text):
        return
    stands_under_headline = markup.has_story_headline and any(
        line.is_heading and line.text == markup.headline for line in lines
    )
    has_index_address = bool(url and _INDEX_ADDRESS.fullmatch(url)) and not stands_under_headline
    signs = markup.is_listing + has_index_address + (not markup.has_story_headline)
    prose = sum(words for line in text.splitlines() if (words := len(line.split())) > 10)
    if prose < (min(50, sum(cards) / 2), min(250, sum(cards)), 600, 2_000)[signs]:
        raise Refusal(
            "not_article", f"This is a home or section page, which lists many stories. {GIVE_ARTICLE}"
        )


def _links_within_site(tree: HtmlElement) -> Iterator[tuple[HtmlElement, str]]:
    """Each link to another page of the site, with that page. The site is the host that most links name."""
    links = [(link, href) for link in tree.iter("a") if (href := _HREF.match(link.get("href", "").strip()))]
    hosts = Counter(href["host"] or "" for _, href in links if href["host"] or href["path"])
    # Where most links are relative, a host must be named in the menus to be the site's own.
    in_menus = (_HREF.match(href) for href in tree.xpath("(//nav|//header)//a/@href"))
    own = {"", *(host for host, _ in hosts.most_common(1)), *(href["host"] for href in in_menus if href)}
    for link, href in links:
        if (href["host"] or "") in own and href["path"] and not _NOT_A_STORY.search(href["path"]):
            # A live blog's posts differ only in their query; so do the stories of "/story.php?id=1".
            yield (
                link,
                href["path"] + (href["query"] if re.search(r"^/$|\.(php|aspx?)$", href["path"]) else ""),
            )


def _is_title(link: HtmlElement, text: str, markup: Markup) -> bool:
    """Whether a link stands as a headline does, and not as words in a sentence."""
    if len(text.split()) < 3:
        return False
    block = next((parent for parent in link.iterancestors() if parent.tag not in INLINE_TAGS), link)
    if block.tag in HEADINGS or next(link.iter(*HEADINGS), None) is not None:
        return True
    before = link.getprevious().tail if link.getprevious() is not None else link.getparent().text
    after = (link.tail or "").strip()
    is_in_sentence = (before or "").strip() or after[:1].islower() or after.startswith((",", ".", "'", "’"))
    return (
        len(text.split()) > 3 and not is_in_sentence and not (block.tag == "p" and after and markup.is_story)
    )


def _series(tree: HtmlElement, links: Links) -> Iterator[list[HtmlElement]]:
    """The largest elements that point at one story each, grouped with those that look the same."""
    mixed = ""
    targets = {
        element: mixed for h1 in tree.iter("h1") if not h1.xpath(".//a") for element in h1.iterancestors()
    }
    targets[tree] = mixed
    for link, target in links:
        for element in link.iterancestors():
            if targets.get(element) in (target, mixed):
                break
            targets[element] = mixed if element in targets else target
    series: dict[object, dict[HtmlElement, str]] = defaultdict(dict)
    for link, target in links:
        card = link
        while (parent := card.getparent()) is not None and targets.get(parent) == target:
            card = parent
        # A first class names the kind of card; later ones often name the story.
        kind = card.get("class", "").split()[:1]
        series[card.tag, re.sub(r"\d+", "", kind[0]) if kind else parent][card] = target
    return (list(cards) for cards in series.values() if len(set(cards.values())) >= _MIN_CARDS)


def _with_teasers(series: list[HtmlElement], markup: Markup) -> list[list[HtmlElement]]:
    """Where headings and teasers alternate with nothing around each pair, a card is several elements."""
    if markup.is_story or series[0].tag not in HEADINGS:
        return [[card] for card in series]
    cards = []
    for heading in series:
        card = [heading]
        for sibling in heading.itersiblings():
            if sibling.tag == heading.tag:
                break
            if len(card) > _FLAT_TEASER_ELEMENTS:
                return [[card] for card in series]
            card.append(sibling)
        cards.append(card)
    return cards


def _is_card(card: list[HtmlElement], has_title: bool, markup: Markup) -> bool:
    first, words = card[0], sum(map(words_in, card))
    if first.getparent() is None or not words:
        return False
    if not has_title and ("LiveBlogPosting" in markup.labels or next(first.iter(*HEADINGS), None) is None):
        return False
    if markup.is_story:
        return words <= _SHORT_CARD_WORDS
    # A blog's front page shows whole posts.
    return words <= _LONG_CARD_WORDS or (has_title and not markup.has_story_headline)
