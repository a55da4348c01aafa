"""The library's one call."""

from pathlib import Path

from explain_news import reading
from explain_news.article import Article
from explain_news.errors import Refusal
from explain_news.result import DEFAULT_TOP, NotScored, Result


def explain(
    source: str | Path | None = None,
    *,
    url: str | None = None,
    html: str | bytes | None = None,
    text: str | None = None,
    title: str | None = None,
    model: str | Path | None = None,
    top: int = DEFAULT_TOP,
) -> Result:
    """Score a web address or a file (`source`), a page (`html`) or an article's `text`.

    Beside one of those, `url` only says where it came from; alone, it is fetched. What can't be scored
    gives `NotScored`, with the cause. A `model` folder that can't be used raises `BundleError`.
    """
    given = [
        name for name, value in (("source", source), ("html", html), ("text", text)) if value is not None
    ]
    if len(given) > 1 or not (given or url):
        raise TypeError(
            f"explain() takes one of source, html, text or url; it got {' and '.join(given) or 'none'}"
        )
    if top < 0:
        raise ValueError(f"top must be 0 or more, not {top}")
    try:
        article = _read(source, url, html, text, title)
    except Refusal as refusal:
        return NotScored(cause=refusal.cause, message=refusal.message)

    from explain_news.explainer import shared_explainer

    return shared_explainer(model).explain(article, top)


def _read(
    source: str | Path | None, url: str | None, html: str | bytes | None, text: str | None, title: str | None
) -> Article:
    if html is not None:
        return reading.read_html(html, url, title)
    if text is not None:
        return reading.read_text(text, title, url)
    if source is not None:
        return reading.read_source(source, url)
    return reading.read_url(str(url), allow_private=True)
