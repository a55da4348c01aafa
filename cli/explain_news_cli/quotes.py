"""A reason's evidence, cut down to what fits under it."""

import re

from rich.text import Text

from explain_news.result import Reason
from explain_news_cli.screen import plain

_MAX_CHARACTERS = 160
_NAMED_WORD = re.compile(r'"([^"]+)"')


def quotations(reason: Reason, count: int) -> list[Text]:
    """The first passages, with the words that the summary names underlined."""
    named = "|".join(map(re.escape, _NAMED_WORD.findall(reason.summary)))
    pattern = rf"(?i)(?<!\w)(?:{named})(?!\w)" if named else "(?!)"
    quotes = []
    for evidence in reason.evidence[:count]:
        first = re.search(pattern, evidence.text)
        quote = plain(f"“{_excerpt(evidence.text, first.end() if first else 0)}”", "italic")
        quote.highlight_regex(pattern, "underline")
        quotes.append(quote)
    return quotes


def _excerpt(passage: str, keep: int) -> str:
    """Whole words of a long passage, around the offset `keep`."""
    start = max(0, min(keep - _MAX_CHARACTERS * 3 // 4, len(passage) - _MAX_CHARACTERS))
    excerpt = passage[start : start + _MAX_CHARACTERS]
    if start:
        excerpt = "…" + excerpt.split(" ", 1)[-1]
    if start + _MAX_CHARACTERS < len(passage):
        excerpt = excerpt.rsplit(" ", 1)[0] + "…"
    return excerpt
