"""From an article to its verdict."""

from functools import cache
from pathlib import Path
from threading import Lock

from explain_news.article import Article
from explain_news.bands import ScoreName, band_of, meaning_of, score_of
from explain_news.bundle import Bundle, load_bundle
from explain_news.download import DownloadError, OnProgress
from explain_news.errors import ExplainNewsError
from explain_news.measured import Measured
from explain_news.notices import NO_ENCODER, NO_RATINGS, notices_for
from explain_news.publisher import publisher_of
from explain_news.ratings import TABLES, Ratings, load_ratings, ratings_folder
from explain_news.reasons import reasons_for, strongest
from explain_news.result import DEFAULT_TOP, FakeScore, ModelInfo, Reason, Score, ScoredArticle, Verdict
from explain_news.signals.encoder import Encoder

_WARM_UP = Article(
    "The council met on Monday. It said that the bridge would open.", "Bridge to open", "example.com"
)


class Explainer:
    """Holds a bundle, the encoder and the ratings. One can serve many threads."""

    def __init__(
        self,
        model: str | Path | Bundle | None = None,
        *,
        threads: int | None = None,
        on_download: OnProgress | None = None,
    ) -> None:
        """`threads` run the encoder, and `on_download(done, total)` counts the bytes of its download."""
        self.bundle = model if isinstance(model, Bundle) else load_bundle(model)
        self.version = self.bundle.version
        self._encoder: Encoder | None = None
        self._notices: list[str] = []
        self._ratings_lock = Lock()
        self._ratings: tuple[object, Ratings | str] = (None, NO_RATINGS)
        if any(each[0].needs_encoder for each in self.bundle.committees.values()):
            try:
                self._encoder = Encoder(threads, on_download)
            except DownloadError as error:
                self._notices.append(f"{NO_ENCODER} {error}")
        self.committees = {
            name: next(committee for committee in each if self._encoder or not committee.needs_encoder)
            for name, each in self.bundle.committees.items()
        }

    def warm(self) -> None:
        """Load the word lists and tables now, so that the first article is as quick as the rest."""
        self.explain(_WARM_UP)

    def measure(self, article: Article) -> Measured:
        return Measured(article, self.bundle.models, self._encoder)

    def explain(self, article: Article, top: int = DEFAULT_TOP) -> Verdict:
        """Both scores, each with up to `top` reasons for and as many against."""
        measured = self.measure(article)
        words = len(article.text.split())
        ratings = self._current_ratings()
        rated = ratings.of(article.url) if isinstance(ratings, Ratings) else None
        reputation = self.bundle.reputation.reason(rated) if rated else None
        hyperpartisan, _ = self._score("hyperpartisan", measured, top, None)
        fake, text_score = self._score("fake", measured, top, reputation)
        return Verdict(
            article=ScoredArticle(article.url, article.title, publisher_of(article.url), words, article.text),
            hyperpartisan=hyperpartisan,
            fake=FakeScore(**vars(fake), text_score=text_score),
            ratings=rated.ratings if rated else [],
            notices=[
                *notices_for(article, words),
                *self._notices,
                *([ratings] if isinstance(ratings, str) else []),
            ],
            model=ModelInfo(self.version),
        )

    def _score(
        self, name: ScoreName, measured: Measured, top: int, added: Reason | None
    ) -> tuple[Score, float]:
        """The score, and what it would be without the added reason."""
        committee = self.committees[name]
        *shap_values, base = committee.shap_values([measured.values(committee.features)])[0].tolist()
        reasons = strongest(
            [*reasons_for(measured, committee.norms, shap_values, top), *filter(None, [added])], top
        )
        moved = sum(shap_values) + (added.shap if added else 0)
        score = score_of(base + moved)
        band = band_of(score, committee.elevated_from)
        rest = moved - sum(reason.shap for reason in reasons)
        meaning = meaning_of(name, band, committee)
        return Score(score, band, meaning, base, rest, committee.elevated_from, reasons), score_of(
            base + sum(shap_values)
        )

    def _current_ratings(self) -> Ratings | str:
        """The tables, or why there are none. A server that started before they came picks them up."""
        paths = [ratings_folder() / table.file for table in TABLES]
        with self._ratings_lock:
            try:
                stamp = [(path, path.stat().st_mtime_ns) for path in paths if path.exists()]
                if stamp != self._ratings[0]:
                    self._ratings = stamp, load_ratings() or NO_RATINGS
            except (ExplainNewsError, OSError) as error:
                return f"Publisher ratings were left out. {error}"
            return self._ratings[1]


@cache
def shared_explainer(model: str | Path | None) -> Explainer:
    """One explainer a bundle, for `explain()`."""
    return Explainer(model)
