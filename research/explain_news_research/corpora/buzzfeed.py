"""BuzzFeed's fact-checked Facebook posts, and the linked articles that Potthast et al. archived."""

import io
import re
from pathlib import Path

import pandas as pd
from lxml import etree

from explain_news.article import Article
from explain_news_research.corpora.cleaning import distinct, is_long_enough, without_furniture
from explain_news_research.corpora.files import csv_rows, read_file, read_files
from explain_news_research.corpora.story import Lean, Story, known_publisher

# Neither source carries the other's id. This join is our own: by URL, by text, or by row order.
JOIN = Path(__file__).with_name("webis_to_post.csv")

_LABELS = {"mostly true": 0, "mixture of true and false": 1, "mostly false": 1, "no factual content": None}
_LEANS: dict[str, Lean] = {"left": "left", "mainstream": "center", "right": "right"}
# BuzzFeed's name for the page, Webis's name for it, and the outlet's site.
_OUTLETS = (
    ("ABC News Politics", "abc", "abcnews.go.com"),
    ("Addicting Info", "addicting-info", "addictinginfo.org"),
    ("CNN Politics", "cnn", "cnn.com"),
    ("Eagle Rising", "eagle-rising", "eaglerising.com"),
    ("Freedom Daily", "freedom-daily", "freedomdaily.com"),
    ("Occupy Democrats", "occupy-democrats", "occupydemocrats.com"),
    ("Politico", "politico", "politico.com"),
    ("Right Wing News", "right-wing-news", "rightwingnews.com"),
    ("The Other 98%", "the-other-98", "other98.com"),
)
_PAGE_OF = {portal: page for page, portal, _ in _OUTLETS}
_SITE_OF = {page: site for page, _, site in _OUTLETS}
_GLUED_DATELINE = re.compile(r"(\(CNN\w*\))(?=\S)")


def read(folder: Path) -> list[Story]:
    """The articles rated true or false, each once."""
    return distinct(story for story in _articles(folder) if story.label is not None)


def read_posts(folder: Path) -> pd.DataFrame:
    """One row a post, with its `story` where the linked article was archived."""
    published = pd.read_csv(
        io.BytesIO(read_file(folder, r"facebook-fact-check\.csv")), dtype={"post_id": str}
    )
    post_of = {row["xml"].removesuffix(".xml"): row["post_id"] for row in csv_rows(JOIN.read_bytes())}
    articles = filter(is_long_enough, without_furniture(_articles(folder)))
    stories = {post_of.get(story.id): story for story in articles}
    sites = published["Page"].map(_SITE_OF)
    return pd.DataFrame(
        {
            "post_id": published["post_id"],
            "page": published["Page"],
            "site": sites,
            "publisher": sites.map(known_publisher),
            "lean": published["Category"].map(_LEANS),
            "date": pd.to_datetime(published["Date Published"]),
            "post_type": published["Post Type"],
            "debate": published["Debate"].notna(),
            "rating": published["Rating"],
            "label": published["Rating"].map(_LABELS).astype(float),
            "shares": published["share_count"],
            "reactions": published["reaction_count"],
            "comments": published["comment_count"],
            "story": [stories.get(post) for post in published["post_id"]],
        }
    )


def _articles(folder: Path) -> list[Story]:
    stories = []
    for name, xml in read_files(folder, r"\d{4}\.xml").items():
        element = etree.fromstring(xml)
        page, rating, url = _PAGE_OF[element.findtext("portal")], *map(element.findtext, ("veracity", "uri"))
        stories.append(
            Story(
                id=name.removesuffix(".xml"),
                corpus="buzzfeed",
                article=Article.of(_paragraphs(element), element.findtext("title"), url),
                label=_LABELS[rating],
                # A page links to its sister sites too, which must stay in its fold.
                publisher=known_publisher(_SITE_OF[page]),
                lean=_LEANS[element.findtext("orientation")],
                year=2016,
                extra={"page": page, "rating": rating, "linked_publisher": known_publisher(url)},
            )
        )
    return stories


def _paragraphs(article: etree._Element) -> str:
    """The text is one line, and its paragraphs are given as offsets."""
    characters = list(article.findtext("mainText"))
    for end in map(int, article.xpath("paragraph/end/text()")):
        if characters[end : end + 1] == [" "]:
            characters[end] = "\n"
    return _GLUED_DATELINE.sub(r"\1 ", "".join(characters))
