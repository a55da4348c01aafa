"""Remove what is not the article and that trafilatura keeps: captions, sign-up boxes, pointers to other stories."""

import re

from lxml.html import HtmlElement

from explain_news.reading.layout import Line, key_of
from explain_news.reading.paywall import is_gate

_COMMENTS = re.compile(r"(?<![a-z])(comments?|commentlist|disqus|responses|replies)(?![a-z])")
_NOT_COMMENTS = re.compile(
    r"(has|with|no|category|tag|tone|section|type)[-_]+comment|comments?[-_](open|closed|article|piece)"
)
_BOXES = re.compile(
    r"caption|(?<![a-z])(credits?|newsletters?|sign-?up|related|recirc\w*|promo|recommended|trending|read-?more"
    r"|most-(read|popular)|cookies?|consent|gdpr|onetrust|author-(bio|box|info)|sr-only|visually-?hidden"
    r"|screen-reader-text|advertisement|donat(e|ion)|subscri(be|ption)-(box|form|banner|widget|cta))(?![a-z])"
)
_WORD_JOINT = re.compile("(?<=[a-z])(?=[A-Z])")
_KEPT_TAGS = frozenset(("html", "body", "main", "h1", "a", "em", "i", "b", "strong"))
_BOILERPLATE = re.compile(
    r"""\W*(
        (advertisement|advertising|sponsored|ad\ feedback|article\ content|comments?|share(\ this(\ \w+)?)?
         |(story|article)\ continues\ (below|after)[\w ]*|scroll\ (down\ )?to\ continue[\w ]*
         |related(\ \w+)?|read\ (more|next)|recommended(\ \w+){0,2}|(more|trending|top)\ stories)\W*$
      | (read\ (more|also|next)|also\ read|see\ (also|more)|related(\ \w+)?|more|don't\ miss|must\ read|watch|read)\ ?[:|]
      | (photo(graph)?|image|picture|illustration)s?(\ (credit|source|caption))?\ ?(:|by\ |courtesy)
      | (sign\ up|subscribe)\b.*\b(newsletters?|inbox|e-?mails?|free|here|today|now|channel)\b
      | (get|want|receive|join)\b.*\b(newsletters?|your\ inbox)\b
      | follow\ .{0,60}\b(on|at)\ (twitter|facebook|instagram|x\b|@)
      | (click|tap)\ here\b
      | (we|this\ (web)?site)\ uses?\ cookies
      | already\ a\ (subscriber|member)
      | (©|copyright\ (©\ ?)?\d{4})
    )""",
    re.IGNORECASE | re.VERBOSE,
)
_BOILERPLATE_WORDS = 45


def prune(tree: HtmlElement) -> None:
    """Drop elements whose names mark them as clutter, unless one is a wrapper around the article."""
    comments, boxes = [], []
    for element in tree.xpath("//*[@class or @id or @role]"):
        if element.tag not in _KEPT_TAGS:
            names = _WORD_JOINT.sub("-", f"{element.get('class', '')} {element.get('id', '')}").lower()
            if "comment" in names or "disqus" in names or "resp" in names or "replies" in names:
                if _COMMENTS.search(names) and not _NOT_COMMENTS.search(names):
                    comments.append(element)
                    continue
            if _BOXES.search(names) or element.get("role") in ("dialog", "alertdialog"):
                boxes.append(element)
    headline = tree.find(".//h1")
    around_headline = set() if headline is None else set(headline.iterancestors())
    # Readers may write more than the author did, so comments go whatever their length.
    for element in comments:
        if element not in around_headline and _has_prose_before(element):
            element.drop_tree()
    page_prose = _prose_length(tree)
    for element in boxes:
        length = _prose_length(element)
        if element not in around_headline and (length < 500 or length < 0.3 * page_prose):
            if len(element.text_content()) < 500 + 2 * length:
                element.drop_tree()


def _has_prose_before(element: HtmlElement) -> bool:
    """An opinion column may be classed as "comment", but nothing of length comes before it."""
    return bool(element.xpath("boolean(preceding::p[string-length() > 120][1])"))


def _prose_length(element: HtmlElement) -> int:
    return sum(len(paragraph.text_content()) for paragraph in element.iter("p"))


def own_paragraphs(paragraphs: list[str], lines: list[Line], headline: str) -> list[str]:
    """The extracted paragraphs, less the headline, links to other stories and stock phrases."""
    unlinked = {key_of(line.text) for line in lines if not line.is_story_link}
    dropped = {key_of(line.text) for line in lines if line.is_story_link} - unlinked | {key_of(headline)}
    return [
        paragraph
        for paragraph in paragraphs
        if key_of(paragraph) not in dropped
        and not (len(paragraph.split()) < _BOILERPLATE_WORDS and _BOILERPLATE.match(paragraph))
        and not is_gate(paragraph)
    ]
