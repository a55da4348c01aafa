"""The result that the library returns and that every interface draws."""

from dataclasses import asdict, dataclass, field
from typing import Any, Literal

from explain_news.errors import Cause

Band = Literal["low", "elevated", "high"]
Field = Literal["text", "title"]

DEFAULT_TOP = 3
# A score from here on is in the band "high", which is what "flagged" means.
HIGH_FROM = 0.5


@dataclass(frozen=True)
class Evidence:
    """A quotation; offsets count code points in the article's `field`."""

    field: Field
    start: int
    end: int
    text: str


@dataclass(frozen=True)
class Reason:
    """One thing that moved a score: up when `shap` (log-odds) is positive, down when negative."""

    feature: str
    label: str
    value: float | None
    typical: float | None
    shap: float
    summary: str
    evidence: list[Evidence]


@dataclass(frozen=True)
class Score:
    """`base + sum(reason.shap) + rest` is the log-odds of `score`; reasons come strongest first."""

    score: float
    band: Band
    meaning: str
    base: float
    rest: float
    elevated_from: float
    reasons: list[Reason]


@dataclass(frozen=True)
class FakeScore(Score):
    """`text_score` is the score without publisher ratings."""

    text_score: float


@dataclass(frozen=True)
class Rating:
    """What one rater says of the publisher."""

    rater: str
    year: int
    says: str


@dataclass(frozen=True)
class ScoredArticle:
    """What was scored, after normalisation."""

    url: str | None
    title: str
    publisher: str | None
    words: int
    text: str


@dataclass(frozen=True)
class ModelInfo:
    version: str


@dataclass(frozen=True)
class _Result:
    def to_dict(self) -> dict[str, Any]:
        """The JSON form; `id` is present only for a batch row that has one."""
        return {key: value for key, value in asdict(self).items() if key != "id" or value is not None}


@dataclass(frozen=True, kw_only=True)
class Verdict(_Result):
    """Both scores of one article, with their reasons."""

    status: Literal["scored"] = field(default="scored", init=False)
    id: str | int | None = None
    article: ScoredArticle
    hyperpartisan: Score
    fake: FakeScore
    ratings: list[Rating]
    notices: list[str]
    model: ModelInfo


@dataclass(frozen=True, kw_only=True)
class NotScored(_Result):
    """Why a source has no scores, and what the reader can do."""

    status: Literal["not_scored"] = field(default="not_scored", init=False)
    id: str | int | None = None
    cause: Cause
    message: str


Result = Verdict | NotScored
