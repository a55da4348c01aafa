"""What three independent raters say of a publisher. The tables are the raters' own, fetched on request."""

import csv
import math
import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from urllib.parse import urlsplit

from explain_news.errors import ExplainNewsError
from explain_news.folders import data_folder
from explain_news.publisher import host_of, original_url, publisher_of
from explain_news.result import Rating

Record = dict[str, str]


@dataclass(frozen=True)
class RatingTable:
    """One rater's table, and its pinned origin."""

    file: str
    rater: str
    year: int
    licence: str
    repository: str
    commit: str
    sha256: str
    # The first column is the domain.
    columns: tuple[str, ...]

    @property
    def url(self) -> str:
        from explain_news.download import github_url

        return github_url(self.repository, self.commit, f"data/{self.file}")


POOLED, MBFC, CRED1 = TABLES = (
    RatingTable(
        "domain_pc1.csv",
        "Lin et al.",
        2023,
        '"Feel free to reuse the data"',
        "hauselin/domain-quality-ratings",
        "5671d57e545e48225ef2cbf559a6ab7f8f77a9de",
        "18221d8c4ce30e25ceab4ce3d1c9a7babaf9e935bd42ed2c89e3c52fc19d5e1a",
        ("domain", "pc1"),
    ),
    RatingTable(
        "mbfc_raw.csv",
        "Media Bias/Fact Check",
        2024,
        "Apache-2.0 repository",
        "idiap/Factual-Reporting-and-Political-Bias-Web-Interactions",
        "2474a4b17a0e1c7459897c07b0b7d8eda75fe35a",
        "d9ebb4d55d652ac4f9da89ab85d764194c71e4628082eaa7bc1baafff4e5e2eb",
        ("source", "country", "bias", "factual_reporting", "popularity", "mbfc_credibility_rating"),
    ),
    RatingTable(
        "cred1_current.csv",
        "CRED-1",
        2026,
        "CC BY 4.0",
        "aloth/cred-1",
        "3b9875675744bd73c4acb997603ae73bf78d341e",
        "31469b9937620077ca904420ffae408f0579e2c62cce345f35d7d2a5e4901cf5",
        ("domain", "category", "credibility_score", "tranco_rank", "domain_age_years"),
    ),
)

# Anyone can publish on these, so their own rows say nothing of a page there.
_PLATFORM = re.compile(
    r"""(?:blogspot|wordpress|substack|medium|tumblr|weebly|typepad|livejournal|wpengine|altervista|myblog
    |over-blog|facebook|instagram|twitter|x|youtube|rumble|bitchute|odysee|reddit|quora|linkedin|tiktok|gab
    |weibo|vk|dzen|4chan|9gag|google|github|steemit|patreon|scribd)\.(?:com?\.)?\w+
    |t\.me|telegra\.ph|archive\.\w+|change\.org""",
    re.VERBOSE,
)
_FACTUAL = ("very low", "low", "mixed", "high", "very high")
_CREDIBILITY = ("low", "medium", "high")
_TRAFFIC = ("minimal", "medium", "high")
# The table spells its leans in some sixty ways. The first match wins.
_LEANS = (
    ("(?:extreme|far|alt).right", 3, "far right"),
    ("(?:extreme|far).left", -3, "far left"),
    ("right.center", 1, "right of centre"),
    ("left.(?:center|leaning)", -1, "left of centre"),
    ("right", 2, "right"),
    ("left", -2, "left"),
    ("least|pro.? ?science", 0, "least biased"),
)
_CRED1_CATEGORIES = {
    "mixed": "of mixed reliability",
    "conspiracy": "a conspiracy site",
    "rumor": "a rumour site",
}


@dataclass(frozen=True)
class PublisherRatings:
    """The raters' words and numbers for one address. NaN and None mean unknown, never bad."""

    ratings: list[Rating]
    # Pooled from experts' ratings, from 0 to 1.
    quality: float
    # Media Bias/Fact Check's: 0 (very low) to 4; -3 (far left) to 3; 0 (low) to 2; 0 (minimal) to 2.
    factual: float
    lean: float
    credibility: float
    traffic: float
    country: str | None
    # CRED-1's: its category, a score from 0 to 1, the Tranco traffic rank and the domain's age.
    cred1_category: str | None
    cred1_score: float
    rank: float
    age_years: float


class Ratings:
    """The tables in memory. Make one with `load_ratings`."""

    def __init__(self, rows: dict[RatingTable, dict[str, list[list[str]]]]) -> None:
        self._rows = rows

    def of(self, url: str | None) -> PublisherRatings:
        """Each rater's row for the longest host and path that the address starts with."""
        keys = list(_keys(url))
        pooled, mbfc, cred1 = (self._record(table, keys) for table in TABLES)
        quality, category = _number(pooled.get("pc1")), cred1.get("category")
        says = {
            POOLED: quality >= 0
            and f"quality {quality:.2f} on a scale of 0 to 1, pooled from expert ratings",
            MBFC: _mbfc_says(mbfc),
            CRED1: category and f"listed as {_CRED1_CATEGORIES.get(category, category)}",
        }
        return PublisherRatings(
            ratings=[Rating(table.rater, table.year, words) for table, words in says.items() if words],
            quality=quality,
            factual=_level(mbfc.get("factual_reporting"), _FACTUAL),
            lean=_lean(mbfc)[0],
            credibility=_level(mbfc.get("mbfc_credibility_rating"), _CREDIBILITY),
            traffic=_level(mbfc.get("popularity"), _TRAFFIC),
            country=mbfc.get("country", "").partition("(")[0].strip() or None,
            cred1_category=category,
            cred1_score=_number(cred1.get("credibility_score")),
            rank=_number(cred1.get("tranco_rank")),
            age_years=_number(cred1.get("domain_age_years")),
        )

    def _record(self, table: RatingTable, keys: list[str]) -> Record:
        rows = self._rows.get(table, {})
        matches = next((rows[key] for key in keys if key in rows), [])
        # Sections of one site can have a row each with no path to tell them apart: keep what they agree on.
        agreed = [set(cells) - {""} for cells in zip(*matches, strict=True)]
        return {
            name: min(cells) for name, cells in zip(table.columns, agreed, strict=False) if len(cells) == 1
        }


def load_ratings(folder: Path | None = None) -> Ratings | None:
    """The tables in `folder`, by default `ratings/` in the data folder; None if there are none."""
    folder = ratings_folder(folder)
    rows = {table: _read(folder / table.file, table) for table in TABLES if (folder / table.file).is_file()}
    return Ratings(rows) if rows else None


def download_ratings(
    folder: Path | None = None, on_progress: Callable[[str, int, int], None] | None = None
) -> Path:
    """Fetch missing or changed tables from their authors. `on_progress(file, done, total)` counts bytes."""
    from explain_news.download import download

    folder = ratings_folder(folder)
    for table in TABLES:
        download(
            table.url, folder / table.file, table.sha256, on_progress and partial(on_progress, table.file)
        )
    return folder


def ratings_folder(folder: Path | None = None) -> Path:
    return Path(folder or data_folder() / "ratings")


def _read(path: Path, table: RatingTable) -> dict[str, list[list[str]]]:
    rows = defaultdict(list)
    try:
        with path.open(encoding="utf-8-sig", newline="") as file:
            reader = csv.reader(file)
            places = list(map(next(reader).index, table.columns))
            for cells in filter(None, reader):
                row = [cells[place] for place in places]
                rows[row[0].partition("#")[0].rstrip("/")].append(row)
    except (OSError, ValueError, IndexError, StopIteration, csv.Error) as error:
        raise ExplainNewsError(
            f"{path} is damaged or can't be read. Fetch it again with: explain-news --get-ratings"
        ) from error
    return rows


def _keys(url: str | None) -> Iterator[str]:
    """What a table may call the page's publisher, most specific first."""
    host, publisher = host_of(url), publisher_of(url)
    if not url or not host or not publisher:
        return
    path = urlsplit(original_url(url.strip().replace("\\", "/"))).path
    sections = list(filter(None, path.lower().split("/")))[:4]
    labels = host.split(".")[-8:]
    for start in range(len(labels) - publisher.count(".")):
        site = ".".join(labels[start:])
        for depth in range(len(sections), 0, -1):
            yield "/".join([site, *sections[:depth]])
        if not _PLATFORM.fullmatch(site):
            yield from (site, f"www.{site}")


def _number(cell: str | None) -> float:
    try:
        return float(cell or "nan")
    except ValueError:
        return math.nan


def _level(cell: str | None, levels: tuple[str, ...]) -> float:
    return next(
        (float(rank) for rank, level in enumerate(levels) if (cell or "").startswith(level)), math.nan
    )


def _lean(mbfc: Record) -> tuple[float, str | None]:
    found = ((float(lean), words) for form, lean, words in _LEANS if re.search(form, mbfc.get("bias", "")))
    return next(found, (math.nan, None))


def _mbfc_says(mbfc: Record) -> str:
    factual, (_, lean) = mbfc.get("factual_reporting"), _lean(mbfc)
    parts = (
        factual and f"factual reporting: {factual}",
        lean and f"lean: {lean}",
        re.search("conspiracy|ps(?:eu|ue)s?doscience", mbfc.get("bias", ""))
        and "conspiracy or pseudoscience",
    )
    return "; ".join(filter(None, parts))
