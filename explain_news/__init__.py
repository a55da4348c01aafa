"""How much a news page resembles fake or hyperpartisan news, and why."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from explain_news.api import explain
    from explain_news.article import Article
    from explain_news.errors import BundleError, ExplainNewsError
    from explain_news.explainer import Explainer
    from explain_news.result import NotScored, Verdict

__version__ = "0.1.0"
__all__ = ["Article", "BundleError", "ExplainNewsError", "Explainer", "NotScored", "Verdict", "explain"]

_MODULES = dict(
    zip(__all__, ("article", "errors", "errors", "explainer", "result", "result", "api"), strict=True)
)


def __getattr__(name: str) -> Any:
    # Imported on first use, so that `explain-news --help` loads no model code.
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)
