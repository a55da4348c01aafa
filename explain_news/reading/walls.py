"""Pages that stand in front of an article, or in its place: bot checks, consent forms, sign-ins and errors.

Their wording differs from site to site, but their vocabulary and their voice do not. An article may be
about any of them; a wall is short, addresses the visitor, and speaks of little but the visit itself.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from explain_news.errors import Cause, Refusal
from explain_news.reading.advice import USE_BROWSER
from explain_news.reading.voice import addresses_visitor, reports

_SENTENCE_BREAK = re.compile(r"(?<=[.!?])\s+|\n")
_TITLE_BREAK = re.compile(r"\s*[|·•:!]\s*| [-–—] ")
_QUOTED = re.compile(r'"[^"\n]*"')
_SITE_VOICE = re.compile(
    r"\b(we|our|us|please|this (web)?(site|page|domain|app)|(click|box|puzzle|button) below|to continue)\b",
    re.IGNORECASE,
)
# Words that every kind of wall uses.
_VISIT = (
    r"browser|browsing|website|(this|our|the) (site|page)|click|(re)?load|refresh|try again|continue"
    r"|contact|support team|sorry|apolog|inconvenience|visitor|device|settings|please|address|link|below"
    r"|users?\b|online|experience|content|terms|owner|wait|detect|our systems?|permission|access"
)


@dataclass(frozen=True)
class _Wall:
    cause: Cause
    message: str
    titles: str
    # Each matches at the start of a word.
    terms: str
    max_words: int = 300

    def refusal(self) -> Refusal:
        return Refusal(self.cause, self.message)


_BOT_CHECK = _Wall(
    "blocked",
    f"The site showed a bot check instead of the article. {USE_BROWSER}",
    titles=r"just a moment|one more step|attention required|access (to this page has been )?denied|captcha"
    r"|robot check"
    r"|are you a (robot|human)|pardon our interruption|(security|bot|human|browser) (check|verification)"
    r"|verify(ing)? (that )?you are (a )?human|(403 )?forbidden|request (blocked|rejected)|error 10\d\d"
    r"|checking your browser|too many requests|robot or human|verification required|.*not a (ro)?bot"
    r"|.*you have been blocked|waiting room|one moment(, please)?|the request could not be satisfied",
    terms=r"(re|h)?captcha|(ro)?bots?\b|(are|'re) (a )?human|real person|(ray|incident|reference|request) id"
    r"|unusual|suspicious|press (&|and) hold|security|automat|blocked|banned|denied|permission|ddos|verif"
    r"|ip\b|network|requests?\b|vpn|proxy|puzzle|challenge|scrap(e|ing)|firewall|rate limit|cloudflare"
    r"|queue|real visitor|behaviou?r|triggered"
    r"|malware|attacks|traffic|server\b|enable (js|cookies)|and cookies|connection",
)
_CONSENT_FORM = _Wall(
    "consent_wall",
    f"The site showed a consent form instead of the article. {USE_BROWSER}",
    titles=r"before you continue.*|(we (value|care about|respect) )?your (privacy|data|choices?)( \w+)?"
    r"|(cookies?|privacy|data protection) (consent|settings|preferences?|choices|notice|wall|gate)( cent\w+)?"
    r"|consent( required)?|we use cookies|manage (your )?(cookies|consent|privacy).*",
    terms=r"cookies?\b|consent|accept|reject|decline|agree|revoke|withdraw|opt[ -]out|partners|vendors"
    r"|third[ -]part|legitimate interest|personali[sz]|privacy|personal (data|information)|your data|track"
    r"|geolocation|audience|choices|preferences|analytics|advertis|ads\b|purposes|identifiers|profile"
    r"|change your mind|relevant (ads|offers)|similar (\w+ )?technologies"
    r"|(store|collect|process|access) (\w+ ){0,2}(information|data)",
    max_words=1_500,
)
_WALLS = (
    _BOT_CHECK,
    _CONSENT_FORM,
    _Wall(
        "paywall",
        f"The site showed a sign-in or an offer instead of the article. {USE_BROWSER}",
        titles=r"(sign|log) ?in( to .*)?|subscribe( to .*| now)?|register|create (an|your) account",
        terms=r"subscri|(sign|log)[ -]?(in|up)\b|account|password|register|unlimited|digital|trial|cancel"
        r"|(per|a|/) ?(month|week|year)|e-?mail|already|free\b|journalism|member|[$£€]\d|premium|billed",
    ),
    _Wall(
        "not_article",
        "The site says that this page does not exist. Check the address, or look for it on web.archive.org.",
        titles=r"(error )?404.{0,25}|(page |article |story |file |content )?not (found|available)|w?h?oops"
        r"|nothing found|page (unavailable|(does not|doesn't) exist)|.*\.\w+ is for sale|account suspended",
        terms=r"404\b|looking for|requested|(can't|cannot|couldn't|could not|unable to) (seem to |be )?f\w+nd"
        r"|not found|no longer|(does not|doesn't) exist|isn't here|moved|removed|deleted|taken down|expired"
        r"|(home|front) ?page|mistyped|url\b|search|broken|domain|for sale|registrar|suspended",
    ),
    _Wall(
        "blocked",
        f"The site showed an error or a notice instead of the article. {USE_BROWSER}",
        titles=r"(50\d )?(service (temporarily )?unavailable|bad gateway|internal server error)"
        r"|(site )?(under|down for) maintenance|(un|not )available (for legal reasons|in your \w+)"
        r"|we'll be (right )?back( soon)?|something went wrong|ad ?blocker detected",
        terms=r"(not |un)available|european|gdpr|data protection|your (region|country|location)|ad[ -]?block"
        r"|(allow|white) ?list|disabl|turn off|temporar|maintenance|technical|back online|patience|error"
        r"|went wrong|engineers|cannot be granted|extension",
    ),
    _Wall(
        "not_article",
        f"The page is empty until its scripts run. {USE_BROWSER}",
        titles=r"loading|javascript (is )?(required|disabled|not available)",
        terms=r"javascript|enable|disabled|(un)?supported|(update|upgrade) your|this app",
    ),
)
_BOT_CHECK_CODE = re.compile(
    r"px-captcha|_Incapsula_|cf[-_]chl|challenges\.cloudflare|captcha-delivery|awswaf|[gh]-(re)?captcha"
    r"|disable any ad blocker"
)


def check_for_walls(title: str, text: str) -> None:
    """Refuse a text that is mostly a wall's wording. Less of it is enough under a wall's title."""
    words = len(text.split())
    walls = [wall for wall in _WALLS if words <= wall.max_words]
    sentences = _SENTENCE_BREAK.split(_QUOTED.sub(_as_report, text).lower()) if walls else []
    if not walls or sum(map(reports, sentences)) > len(sentences) / 10:
        return
    title_parts = [part.strip(" .?…") for part in _TITLE_BREAK.split(title.lower())]
    titled = [wall for wall in walls if any(re.fullmatch(wall.titles, part) for part in title_parts)]
    # Advice addresses the reader too, but does not speak as the site.
    if not titled and not _SITE_VOICE.search(text):
        return

    likeliest = max(walls, key=lambda wall: len(_found(wall.terms, text)) + 3 * (wall in titled))
    own_terms = _found(likeliest.terms, text)
    any_terms = "|".join([_VISIT, *(wall.terms for wall in walls)])
    on_topic = _share(sentences, partial(_found, any_terms))
    # Distinct terms, so that a recipe for cookies is not a consent form.
    density = len(_found(any_terms, text)) / min(max(words, 30), 250)
    if likeliest in titled:
        is_wall = words < 25 or (len(own_terms) >= 2 and on_topic > 0.5 and density > 0.06)
    else:
        # Real articles that address their reader stay under about 0.07.
        least = 0.085 if _share(sentences, addresses_visitor) > 0.3 else 0.16
        is_wall = len(own_terms) >= 2 and on_topic > 0.6 and density > least
    if is_wall:
        raise likeliest.refusal()


def check_for_bot_check_code(html: str) -> None:
    """For a page with no text to judge by. Many articles carry such code too, for their comment form."""
    if _BOT_CHECK_CODE.search(html):
        raise _BOT_CHECK.refusal()


def _as_report(quoted: re.Match[str]) -> str:
    """A long quotation is someone's speech; a short one may be a button's label."""
    return "said" if len(quoted[0]) > 32 else quoted[0]


def _found(terms: str, text: str) -> set[str]:
    return {match[0].removesuffix("s") for match in re.finditer(rf"(?<!\w)(?:{terms})", text.lower())}


def _share(sentences: list[str], test: Callable[[str], object]) -> float:
    return sum(len(sentence) for sentence in sentences if test(sentence)) / (sum(map(len, sentences)) or 1)
