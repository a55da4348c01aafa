"""Sets that were crawled from lists of URLs: FakeNewsNet, Veritas and ReCOVery."""

import json
import re
from datetime import UTC, datetime
from pathlib import Path

from explain_news.article import Article
from explain_news_research.corpora.cleaning import distinct, real_stories
from explain_news_research.corpora.files import csv_rows, read_file, read_files
from explain_news_research.corpora.story import Lean, Story, known_publisher, year_in

# FakeNewsNet found its URLs by web search. Under "fake", a page of these outlets or of a government
# is the debunking, or the sound report that the hoax twisted.
_ESTABLISHED = re.compile(
    r"""(?:bbc|businessinsider|cnn|foxnews|haaretz|hollywoodreporter|newsweek|nymag|nypost|nytimes|politico
    |rollingstone|sfchronicle|theguardian|thehill|theverge|time|usatoday|usnews|vox|washingtonpost)\.com
    |independent\.co\.uk|pewtrusts\.org|.+\.gov(?:\.\w\w)?""",
    re.VERBOSE,
)
_FACT_CHECK_TITLE = re.compile(r"fact.?check\b", re.IGNORECASE)
_SPEAKER = re.compile(r"^[A-Z][A-Z.' -]{2,40}(?:[,(][^:\n]{0,60})?:", re.MULTILINE)
_TRANSCRIPT_TURNS = 8
_VERITAS_LABELS = {"false": 1, "mostly false": 1, "true": 0, "mostly true": 0}
_RECOVERY_LEANS: dict[str, Lean] = {
    "Extreme left": "left",
    "Left": "left",
    "Left-center": "left",
    "Center": "center",
    "Right-center": "right",
    "Right": "right",
    "Extreme right": "right",
}


def read_fakenewsnet(folder: Path) -> list[Story]:
    stories = []
    for name, content in read_files(folder, r"(?:fake|real)/politifact\d+/news content\.json").items():
        verdict, item, _ = name.split("/")
        page = json.loads(content)
        article = Article.of(page["text"], page["title"], page["url"])
        published = page["publish_date"]
        stories.append(
            Story(
                id=f"{verdict}/{item}",
                corpus="fakenewsnet",
                article=article,
                label=int(verdict == "fake"),
                publisher=known_publisher(article.url),
                year=datetime.fromtimestamp(published, UTC).year if published else year_in(article.url),
                extra={"transcript": _is_transcript(article)},
            )
        )
    return [story for story in real_stories(stories) if not _is_debunking(story)]


def _is_transcript(article: Article) -> bool:
    return "transcript" in article.title.lower() or len(_SPEAKER.findall(article.text)) >= _TRANSCRIPT_TURNS


def _is_debunking(story: Story) -> bool:
    return story.label == 1 and bool(
        _ESTABLISHED.fullmatch(story.publisher or "") or _FACT_CHECK_TITLE.match(story.article.title)
    )


def read_veritas(folder: Path) -> list[Story]:
    stories = []
    for number, row in enumerate(csv_rows(read_file(folder, r"veritas4\.1\.csv"), "\t")):
        verdict = row["verdict"].rstrip(".")
        stories.append(
            Story(
                id=str(number),
                corpus="veritas",
                article=Article.of(row["o_body"], row["o_title"], row["o_url"]),
                label=_VERITAS_LABELS.get(verdict),
                publisher=known_publisher(row["o_url"]),
                year=year_in(row["o_date"]) or year_in(row["a_date"]),
                extra={"verdict": verdict, "claim": row["claim"], "fact_check": row["a_url"]},
            )
        )
    return [story for story in real_stories(stories) if story.label is not None]


def read_recovery(folder: Path) -> list[Story]:
    return distinct(
        Story(
            id=f"{Path(name).stem.removeprefix('news-dataset')[1:]}/{number}",
            corpus="recovery",
            article=Article.of(row["body_text"], row["title"], row["url"]),
            label=int(name.startswith("unreliable")),
            publisher=known_publisher(row["url"]),
            lean=_RECOVERY_LEANS.get(row["political_bias"]),
            year=year_in(row["publish_date"]) or 2020,
            extra={"outlet": row["publisher"], "bias": row["political_bias"], "country": row["country"]},
        )
        for name, content in read_files(folder, r"(?:un)?reliable/news-dataset[^/]+\.csv").items()
        for number, row in enumerate(csv_rows(content))
    )
