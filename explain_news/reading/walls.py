"""Pages that stand in front of an article, or in its place: bot checks, consent forms and errors.

An article may be about any of these. A wall is short and speaks of little else.
"""

import re
from dataclasses import dataclass

from explain_news.errors import Cause, Refusal
from explain_news.reading.advice import USE_BROWSER

_SENTENCE_BREAK = re.compile(r"(?<=[.!?])\s+|\n")
_TITLE_BREAK = re.compile(r"\s*[|·•:!]\s*| [-–—] ")
# A wall speaks as the site, to the visitor; a report speaks of others, or quotes them.
_ADDRESSES_VISITOR = re.compile(r"\b(you|your|we|our|us|please|this (page|site|website))\b")
_REPORTS = re.compile(r"\b(said|says|told|according to|reported|wrote)\b")


@dataclass(frozen=True)
class _Wall:
    cause: Cause
    message: str
    titles: str
    phrases: str
    max_words: int = 300


_WALLS = (
    _Wall(
        "blocked",
        f"The site showed a bot check instead of the article. {USE_BROWSER}",
        titles=r"just a moment|one more step|attention required|access (to this page has been )?denied"
        r"|are you a (robot|human)|pardon our interruption|(security|bot|human) (check|verification)"
        r"|verify(ing)? (that )?you are (a )?human|(403 )?forbidden|request (blocked|rejected)|captcha"
        r"|checking your browser|too many requests|robot or human",
        phrases=r"captcha|(are|'re) (not )?(a )?(human|robot|bot)\b|not a (ro)?bot|were a bot|ray id"
        r"|checking (if|your) (the site|browser|connection)|unusual (traffic|activity)|press (&|and) hold"
        r"|security (check|service|solution|of your connection)|automat(ed|ion) (access|requests|traffic|tools)"
        r"|(been|was|were) blocked|access (is |has been )?denied|permission to access|ddos|enable (js|cookies)"
        r"|javascript and cookies|verif(y|ying|ication)|your (ip|network|request)",
    ),
    _Wall(
        "consent_wall",
        f"The site showed a consent form instead of the article. {USE_BROWSER}",
        titles=r"before you continue.*|(we (value|care about|respect) )?your privacy( choices| matters| settings)?"
        r"|(cookies?|privacy) (consent|settings|preferences|choices|notice|wall|gate)|consent( required)?"
        r"|we use cookies|manage (your )?(cookies|consent|privacy).*",
        phrases=r"(use|uses|using|of|accept|reject|these|essential|necessary|party|to) cookies|consent"
        r"|cookies? (and (similar|data|other)|polic|settings|preferences)|(accept|reject) all|our \d* ?partners"
        r"|legitimate interest|personali[sz]ed (ads|advertising|content)|privacy (policy|settings|choices)"
        r"|personal data|information on (a|your) device|geolocation data|audience (research|insights)"
        r"|your (choices|preferences|privacy)",
        max_words=1_500,
    ),
    _Wall(
        "not_article",
        "The site says that this page does not exist. Check the address, or look for it on web.archive.org.",
        titles=r"(error )?404( error)?( page)?( not found)?|(page|article|story|file|content) not (found|available)"
        r"|not found|nothing found|page (unavailable|(does not|doesn't) exist)",
        phrases=r"\b404\b|(page|article|story) (that )?you('re| are| were)? (looking for|requested|tried)"
        r"|(can't|cannot|couldn't|could not|unable to) (seem to )?(find|be found)|page not found"
        r"|no longer (exists|available)|(does not|doesn't) exist|(been|was) (moved|removed|deleted)"
        r"|(go|return|back) to (the|our) home ?page|mistyped|check the (url|address)|(try|use) (the|our) search",
    ),
    _Wall(
        "blocked",
        f"The site showed an error or a notice instead of the article. {USE_BROWSER}",
        titles=r"(50\d )?(service (temporarily )?unavailable|bad gateway|internal server error)"
        r"|(site )?(under|down for) maintenance|unavailable for legal reasons",
        phrases=r"(not |un)available in (your|most european)|european economic area|ad[ -]?block"
        r"|temporarily unavailable|scheduled maintenance|try again later|technical difficulties",
    ),
    _Wall(
        "not_article",
        f"The page is empty until its scripts run. {USE_BROWSER}",
        titles=r"loading|javascript (is )?(required|disabled|not available)",
        phrases=r"javascript|supported browser|(update|upgrade) your browser",
    ),
)
_MAX_WORDS = max(wall.max_words for wall in _WALLS)


def check_for_walls(title: str, text: str) -> None:
    """Refuse a text that is mostly a wall's wording. Less of it is enough under a wall's title."""
    words = len(text.split())
    if words > _MAX_WORDS:
        return
    title_parts = [part.strip(" .?…") for part in _TITLE_BREAK.split(title.lower())]
    sentences = _SENTENCE_BREAK.split(text.lower())
    own_voice = [sentence for sentence in sentences if not _REPORTS.search(sentence)]
    addressed = sum(len(sentence) for sentence in own_voice if _ADDRESSES_VISITOR.search(sentence))
    is_report = len(sentences) - len(own_voice) > len(sentences) / 10

    def strength(wall: _Wall) -> float:
        if words > wall.max_words or is_report:
            return 0
        share = sum(len(sentence) for sentence in own_voice if re.search(wall.phrases, sentence)) / (
            len(text) + 1
        )
        if any(re.fullmatch(wall.titles, part) for part in title_parts):
            return share + (0.5 if words < 50 else 0.4)
        return share if addressed > 0.4 * len(text) else 0

    likeliest = max(_WALLS, key=strength)
    if strength(likeliest) >= 0.5:
        raise Refusal(likeliest.cause, likeliest.message)
