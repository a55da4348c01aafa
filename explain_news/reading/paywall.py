"""Tell a paywall's teaser from a whole article that is marked as paid, or that has a subscription box."""

import re

from explain_news.errors import Refusal
from explain_news.reading.advice import USE_BROWSER
from explain_news.reading.markup import Markup
from explain_news.reading.voice import addresses_visitor

_JOIN = (
    r"\b(subscri\w+|sign(ing)?[ -](in|up)|log(ging)?[ -]?in|regist\w+|account|members?(hip)?|upgrade|trial"
    r"|join|pass|premium|purchase)\b"
)
_PIECE = r"(article|story|post|content|piece|report)\b"
_THIS_PIECE = rf"(this|the (full|whole|entire|complete|rest of (this|the))) (\w+ )?{_PIECE}"
_READ_ON = (
    rf"\b((continue|keep|finish|carry on) reading(?! (the main|below))|read on\b"
    rf"|(read|unlock|access|view|see|get) {_THIS_PIECE}"
    r"|(read|unlock) the rest|to (continue|carry on)(?! (to|our|the|\w+ing)\b)|want to read more)"
)
# Wording that withholds this article. "Subscribe for unlimited access" only advertises.
_GATE = re.compile(
    rf"{_JOIN}[^.!?\n]{{0,80}}{_READ_ON}|{_READ_ON}[^.!\n]{{0,80}}{_JOIN}|unlock {_THIS_PIECE}"
    rf"|{_THIS_PIECE} (is|requires) [^.!?\n]{{0,40}}\b(subscri\w+|members|registered|locked|paywall)"
    rf"|(subscriber|member)s?[ -](only|exclusive) {_PIECE}|this is an? (premium|subscriber\S*) {_PIECE}"
    r"|subscribe to (read(?! more)|unlock)|in its entirety|% (of this article )?left to read"
    r"|\b(reached|used|read all|no|out of)\b[^.!?\n]{0,30}(free (articles?|stories)|(article|monthly) limit)"
    r"|(available|reserved|exclusive)( only| exclusively)? (to|for) (\w+ )?subscribers",
    re.IGNORECASE,
)
_GATE_HEADING = re.compile(r"^(continue|keep) reading\W*\n", re.IGNORECASE | re.MULTILINE)
_OFFER = re.compile(
    r"already (a|an|have an?) (\w+ )?(subscri|member|account)|subscribe (now|today|for)|cancel any ?time"
    r"|[$£€]\d[\d.]* ?(for|a|per|/) ?(\d+ )?(week|month|year)",
    re.IGNORECASE,
)
_TRAILS_OFF = re.compile(r"(\.\.\.|…)\]?$|\b(the|an?|of|to|and|that|with|for|in)$")
# One newspaper platform sends the withheld paragraphs in ROT47, where "<p>" reads "kAm".
_SCRAMBLED = re.compile(r"^kAm", re.MULTILINE)
_GATE_CHARACTERS = 400
_TEASER_WORDS = 280
_LONG_TEASER_WORDS = 600


def is_gate(line: str) -> bool:
    if _SCRAMBLED.match(line):
        return True
    return len(line) < _GATE_CHARACTERS and bool(_GATE.search(line)) and addresses_visitor(line)


def check_text_for_paywall(text: str) -> None:
    """Refuse a short text that ends in a paywall's prompt."""
    if len(text.split()) < _TEASER_WORDS and any(map(is_gate, text.splitlines()[-3:])):
        raise _teaser()


def check_page_for_paywall(text: str, following_lines: list[str], markup: Markup) -> None:
    """`following_lines` are the page's text just after the article, where a paywall's prompt stands."""
    words, following = len(text.split()), "\n".join(following_lines)
    if _SCRAMBLED.search(following):
        raise _teaser()
    trails_off = bool(_TRAILS_OFF.search(text[-20:]))
    declared_words = markup.word_count or 0
    if words > _LONG_TEASER_WORDS or (words >= 0.8 * declared_words > 0 and not trails_off):
        return
    is_incomplete = trails_off or declared_words > 2 * words
    has_offer = bool(_OFFER.search(following))
    if any(map(is_gate, following_lines)) or (has_offer and _GATE_HEADING.search(following)):
        is_teaser = is_incomplete or words < _TEASER_WORDS
    elif markup.is_paid:
        is_teaser = is_incomplete or words < (200 if has_offer or markup.has_paywall_box else 110)
    else:
        is_teaser = has_offer and words < (_TEASER_WORDS if is_incomplete else 200 * markup.has_paywall_box)
    if is_teaser:
        raise _teaser()


def _teaser() -> Refusal:
    return Refusal(
        "paywall", f"Only the article's opening is shown; the rest is for signed-in readers. {USE_BROWSER}"
    )
