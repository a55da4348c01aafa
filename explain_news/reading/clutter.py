"""Remove elements that are not the article but that trafilatura keeps: comments, captions, sign-up boxes."""

import re
from itertools import islice

from lxml.html import HtmlElement

from explain_news.reading.layout import HEADINGS, words_in

_COMMENTS = re.compile(r"(?<![a-z])(comments?|commentlist|disqus|responses|replies)(?![a-z])")
_NOT_COMMENTS = re.compile(
    r"(has|with|no|category|tag|tone|section|type)[-_]+comment|comments?[-_](open|closed|article|piece)"
)
_COMMENTS_HEADING = re.compile(
    r"(\d+ |readers?'? |top |user )?(comments|responses|replies)( \(\d+\))?|\d+ (comment|thoughts? on .*)"
    r"|what (our )?readers (are saying|think)|join the (conversation|discussion)|leave a (reply|comment)",
    re.IGNORECASE,
)
_BOXES = re.compile(
    r"caption|(?<![a-z])(credits?|newsletters?|sign-?up|related|recirc\w*|promo|recommended|trending"
    r"|read-?more|most-(read|popular)|cookies?|consent|gdpr|onetrust|author-(bio|box|info)|sr-only"
    r"|visually-?hidden|screen-reader-text|advertisement|donat(e|ion)|(alert)?dialog"
    r"|subscri(be|ption)-(box|form|banner|widget|cta))(?![a-z])"
)
_WORD_JOINT = re.compile("(?<=[a-z])(?=[A-Z])")
_KEPT_TAGS = frozenset(("html", "body", "main", "h1", "a", "em", "i", "b", "strong"))
_FORM_BOX_WORDS = 45
# Each one costs a walk over its surroundings.
_MOST_OF_A_KIND = 10


def prune(tree: HtmlElement) -> None:
    """Drop what names or shapes mark as clutter, unless it is a wrapper around the article."""
    comments, boxes = _named_clutter(tree)
    headings = (
        each for each in tree.iter(*HEADINGS) if _COMMENTS_HEADING.fullmatch(each.text_content().strip())
    )
    for heading in islice(headings, _MOST_OF_A_KIND):
        comments += [heading, *heading.itersiblings()]
    fields = islice(tree.iterfind(".//input[@type='email']"), _MOST_OF_A_KIND)
    boxes += [box for field in fields if (box := _box_around(field)) is not None]

    headline = tree.find(".//h1")
    around_headline = set() if headline is None else set(headline.iterancestors())
    # An opinion column may be classed as "comment", but nothing of length comes before it.
    opening = tree.xpath("(//p[string-length() > 120])[1]")
    after_opening = set(opening[0].xpath("following::*")) if opening and comments else set()
    # Readers may write more than the author did, so comments go whatever their length.
    for element in dict.fromkeys(comments):
        if element in after_opening and element not in around_headline:
            element.drop_tree()
    page_prose = _prose_length(tree)
    for element in dict.fromkeys(boxes):
        length = _prose_length(element)
        is_small = length < max(500, 0.3 * page_prose) and len(element.text_content()) < 500 + 2 * length
        if is_small and element not in around_headline and element.getparent() is not None:
            element.drop_tree()


def _named_clutter(tree: HtmlElement) -> tuple[list[HtmlElement], list[HtmlElement]]:
    """Comments, and other boxes."""
    comments, boxes = [], []
    for element in tree.xpath("//*[@class or @id or @role or @itemprop]"):
        if element.tag not in _KEPT_TAGS:
            written = " ".join(element.get(name, "")[:500] for name in ("class", "id", "role", "itemprop"))
            names = _WORD_JOINT.sub("-", written).lower()
            if _COMMENTS.search(names) and not _NOT_COMMENTS.search(names):
                comments.append(element)
            elif _BOXES.search(names):
                boxes.append(element)
    return comments, boxes


def _box_around(field: HtmlElement) -> HtmlElement | None:
    """A sign-up form with its few words of persuasion."""
    box = None
    for parent, _ in zip(field.iterancestors(), range(4), strict=False):
        if words_in(parent) > _FORM_BOX_WORDS or parent.tag in _KEPT_TAGS:
            break
        box = parent
    return box


def _prose_length(element: HtmlElement) -> int:
    return sum(len(paragraph.text_content()) for paragraph in element.iter("p"))
