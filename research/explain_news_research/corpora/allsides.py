"""Baly et al.'s AllSides articles: the outlet's lean, and no label of the article itself."""

import json
from collections import Counter
from pathlib import Path

from explain_news.article import Article
from explain_news_research.corpora.cleaning import distinct
from explain_news_research.corpora.files import read_files
from explain_news_research.corpora.story import Story, known_publisher, year_in

ARTICLES_PER_OUTLET = 200
# Reprints and newsletters, whose address is not the outlet's.
_CARRIERS = {None, "allsides.com", "mailchi.mp", "msn.com", "yahoo.com"}


def read(folder: Path) -> list[Story]:
    """Each outlet's first 200 articles by id, so the whole published set gives the same stories."""
    taken: Counter[str] = Counter()
    stories = []
    for content in read_files(folder, r"jsons/\w+\.json").values():
        row = json.loads(content)
        taken[row["source"]] += 1
        if taken[row["source"]] > ARTICLES_PER_OUTLET:
            continue
        # `source_url` alone won't do: a columnist is a "source" with one address for many outlets.
        publisher = known_publisher(row["url"])
        stories.append(
            Story(
                id=row["ID"],
                corpus="allsides",
                article=Article.of(row["content_original"], row["title"], row["url"]),
                label=None,
                publisher=known_publisher(row["source_url"]) if publisher in _CARRIERS else publisher,
                lean=row["bias_text"],
                year=year_in(row["date"]) or year_in(row["url"]),
                extra={"source": row["source"], "topic": row["topic"], "authors": row["authors"]},
            )
        )
    return distinct(stories)
