"""Tell a paywall's teaser from a whole article that is marked as paid, or that carries a subscription box."""

import re

from explain_news.errors import Refusal
from explain_news.reading.advice import USE_BROWSER

_JOIN = r"(subscrib\w+|subscription|sign(ing)?[ -](in|up)|log(ging)?[ -]?in|register|account|member(ship)?|upgrade|trial)"
_THIS_ARTICLE = r"(this|the (full|whole|entire|complete|rest of (this|the))) (\w+ )?(article|story|post|content|piece|report)"
_READ_ON = (
    rf"((continue|keep|finish|carry on) reading|read on\b|(read|unlock|access|view|see) {_THIS_ARTICLE}"
    r"|read the rest|to continue\b)"
)
# Wording that withholds this article. "Subscribe for unlimited access" only advertises.
GATE = re.compile(
    rf"\b{_JOIN}\b[^.!?\n]{{0,80}}{_READ_ON}|{_READ_ON}[^.!\n]{{0,80}}\b{_JOIN}\b|unlock {_THIS_ARTICLE}"
    rf"|{_THIS_ARTICLE} is [^.!?\n]{{0,40}}\b(subscribers?|members|subscription|registered)"
    r"|(subscribers?|members?)[ -]only (article|story|content|post)|subscribe to (read|unlock)"
    r"|(reached|used|read)[^.!?\n]{0,30}(free (articles?|stories)|article limit|monthly limit)"
    r"|(available|reserved|exclusive)( only| exclusively)? (to|for) (\w+ )?subscribers",
    re.IGNORECASE,
)
_OFFER = re.compile(
    r"already (a|an|have an?) (\w+ )?(subscri|member|account)|subscribe (now|today|for)", re.IGNORECASE
)
_TRAILS_OFF = re.compile(r"(\.\.\.|…)\]?$")
_GATE_WORDS = 60
_TEASER_WORDS = 250
_LONG_TEASER_WORDS = 600


def is_gate(line: str) -> bool:
    return len(line.split()) < _GATE_WORDS and bool(GATE.search(line))


def check_text_for_paywall(text: str) -> None:
    """Refuse a short text that ends in a paywall's prompt."""
    if len(text.split()) < _TEASER_WORDS and GATE.search(text[-300:]) and '"' not in text[-300:]:
        raise _teaser()


def check_page_for_paywall(
    text: str, what_follows: str, *, is_paid: bool, declared_words: int | None
) -> None:
    """`what_follows` is the page's text just after the article; the rest is what its markup declares."""
    words = len(text.split())
    has_gate = bool(GATE.search(what_follows))
    has_offer = bool(_OFFER.search(what_follows))
    if words > _LONG_TEASER_WORDS or not (has_gate or has_offer or is_paid):
        return
    trails_off = bool(_TRAILS_OFF.search(text))
    if declared_words and words >= 0.8 * declared_words and not trails_off and words >= 50:
        return
    is_incomplete = trails_off or (declared_words or 0) > 2 * words
    if has_gate:
        is_teaser = is_incomplete or words < _TEASER_WORDS * (1.4 if is_paid else 1)
    elif is_paid:
        is_teaser = is_incomplete or words < (150 if has_offer else 80)
    else:
        is_teaser = trails_off and words < _TEASER_WORDS
    if is_teaser:
        raise _teaser()


def _teaser() -> Refusal:
    return Refusal(
        "paywall",
        f"Only the opening of this article is shown; the rest is behind a paywall. Sign in first. {USE_BROWSER}",
    )
