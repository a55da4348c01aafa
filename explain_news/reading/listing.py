"""Tell a home, section or search page from an article. Its teasers extract as plausible text."""

import re

from explain_news.errors import Refusal
from explain_news.reading.advice import GIVE_ARTICLE
from explain_news.reading.layout import Line, key_of
from explain_news.reading.markup import Markup

_INDEX_ADDRESS = re.compile(
    r"(\w+://)?[^/?#]+(/(index\.\w+|home|news|latest|world|politics|business|sports?|opinion|us|uk|en"
    r"|(category|tags?|topics?|sections?|author|hub)/[^/?#]+|page/\d+))*/?(\?(utm_|s=|q=).*)?",
    re.IGNORECASE,
)
_READ_MORE = re.compile(r"(read (more|on|the full \w+)|continue reading|full story)\W*$", re.IGNORECASE)
_TEASER_WORDS = 90


def check_for_listing(lines: list[Line], paragraphs: list[str], markup: Markup, url: str | None) -> None:
    """An article has a long run of its own prose. A listing has short ones, each under a link to a story."""
    extracted = {key_of(paragraph) for paragraph in paragraphs}
    runs = [0]
    linked_headings = 0
    for line in lines:
        if line.is_story_link or (line.is_link and (line.is_heading or _READ_MORE.match(line.text))):
            linked_headings += line.is_heading and line.is_story_link
            runs.append(0)
        elif line.words > 7 and not line.is_heading and key_of(line.text) in extracted:
            runs[-1] += line.words
    story_links, prose = len(runs) - 1, sum(runs)
    teasers = [run for run in runs if 0 < run <= _TEASER_WORDS]
    posts = sum(run > 0 for run in runs)
    looks_like_index = markup.is_listing or bool(url and _INDEX_ADDRESS.fullmatch(url))

    if markup.is_article and not markup.is_listing:
        # Some sites call every page an article.
        is_listing = len(teasers) >= 5 and sum(teasers) > 0.9 * prose and linked_headings >= len(teasers)
        is_listing &= looks_like_index or max(runs) < 60
    else:
        is_listing = (
            (len(teasers) >= (3 if looks_like_index else 4) and sum(teasers) > 0.65 * prose)
            or (story_links >= 8 and max(runs) < 40)
            # A blog's front page shows several posts in full.
            or (posts >= 3 and linked_headings >= 3 and max(runs) < 0.5 * prose and looks_like_index)
        )
    if is_listing:
        raise Refusal(
            "not_article", f"This is a home or section page, which lists many stories. {GIVE_ARTICLE}"
        )
