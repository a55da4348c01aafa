"""Removes what a crawler saved in place of a story."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import replace
from urllib.parse import urlsplit

from explain_news.article import Article
from explain_news.publisher import original_url
from explain_news_research.corpora.story import Story

MIN_WORDS = 50
_BOILERPLATE_COPIES = 3
_FURNITURE_COPIES = 6
_OPENING_CHARACTERS = 300

_FACT_CHECKERS = {"politifact.com", "snopes.com", "factcheck.org", "leadstories.com", "hoax-alert.com"}
# What was checked there is a video, a picture or a link; the saved text is the site's own furniture.
_NO_ARTICLES = {
    *("youtube.com", "c-span.org", "politicaladarchive.org", "facebook.com", "twitter.com", "reddit.com"),
    *("instagram.com", "me.me", "4plebs.org", "trendolizer.com", "our.news"),
}
_ERROR_PAGE = re.compile(
    r"""page (?:not found|that does not exist|cannot be found|you (?:requested|are looking for))
    |access (?:denied|to this site)|unable to locate information|account has been suspended
    |completing the captcha|you're not a robot|welcome to nginx|(?:enable|requires) (?:javascript|cookies)
    |in your browser|older browser|domain (?:is|may be) for sale|you are about to be redirected
    |full text is unavailable|digitized version of an article|google translate|^about (?:this show|us)\b
    |like · comment · share|^originally posted by""".replace("\n    ", ""),
    re.IGNORECASE | re.MULTILINE,
)


def is_long_enough(story: Story) -> bool:
    return len(story.article.text.split(maxsplit=MIN_WORDS)) >= MIN_WORDS


def without_furniture(stories: list[Story]) -> list[Story]:
    """Drop lines and titles that many stories share, such as "Story Continued Below" or a site's slogan.

    A live page's extractor leaves them out, and they tell a model who the publisher is.
    """
    articles = {story.article.text: story.article for story in stories}.values()
    lines = Counter(line for article in articles for line in set(article.text.splitlines()))
    titles = Counter(article.title for article in articles)

    def stripped(article: Article) -> Article:
        text = "\n".join(line for line in article.text.splitlines() if lines[line] < _FURNITURE_COPIES)
        return replace(
            article, text=text, title=article.title if titles[article.title] < _FURNITURE_COPIES else ""
        )

    return [replace(story, article=stripped(story.article)) for story in stories]


def distinct(stories: Iterable[Story]) -> list[Story]:
    """The first copy of each body that is long enough to score, unless its copies disagree on the label."""
    copies = defaultdict(list)
    for story in filter(is_long_enough, without_furniture(list(stories))):
        copies[story.article.text.replace("\n", " ")].append(story)
    return [same[0] for same in copies.values() if len({story.label for story in same}) == 1]


def real_stories(crawled: Iterable[Story]) -> list[Story]:
    """A crawl without its error pages, home pages, boilerplate and fact checks."""
    stories = list(crawled)
    copies = Counter(story.article.text for story in stories)
    return distinct(
        story for story in stories if copies[story.article.text] < _BOILERPLATE_COPIES and _is_story(story)
    )


def _is_story(story: Story) -> bool:
    article = story.article
    address = urlsplit(original_url(article.url)) if article.url else None
    return not (
        story.publisher in _FACT_CHECKERS
        or story.publisher in _NO_ARTICLES
        or (address and not address.path.strip("/") and not address.query)
        or _ERROR_PAGE.search(f"{article.title}\n{article.text[:_OPENING_CHARACTERS]}")
    )
