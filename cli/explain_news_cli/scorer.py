"""Turn one job into one result, whatever goes wrong with it."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from explain_news.errors import ExplainNewsError, Refusal
from explain_news.result import NotScored, Result
from explain_news_cli.sources import Reader

if TYPE_CHECKING:
    from explain_news.explainer import Explainer


@dataclass
class Scorer:
    model: Path | None
    top: int
    threads: int | None = None
    on_download: Callable[[int, int], None] | None = None

    @cached_property
    def explainer(self) -> "Explainer":
        """Loaded on first use, so that a source that is refused needs no model."""
        from explain_news.explainer import Explainer

        return Explainer(self.model, threads=self.threads, on_download=self.on_download)

    def score(self, read: Reader, id: str | int | None) -> Result:
        try:
            article = read()
            return replace(self.explainer.explain(article, self.top), id=id)
        except Refusal as refusal:
            return NotScored(id=id, cause=refusal.cause, message=refusal.message)
        except (ExplainNewsError, ImportError):
            raise
        except Exception as error:
            message = f"explain-news failed on this article ({error!r:.200}). Try its plain text instead."
            return NotScored(id=id, cause="bad_input", message=message)
