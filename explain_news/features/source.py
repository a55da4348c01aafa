"""The source (part of CRED): the form of the domain, and its likeness to an established outlet's."""

import math
import re
from collections.abc import Callable

from rapidfuzz.distance import DamerauLevenshtein

from explain_news.features import lexicons
from explain_news.features.document import Document
from explain_news.features.feature import Feature
from explain_news.publisher import host_of, publisher_of

_USUAL_ENDING = re.compile(r"\.(?:com|org|net|gov|edu|uk|ca|au|nz|ie|in|de|fr|za|jp)$")
_NEWS_WORD = re.compile("news|daily|times|post|report|tribune|herald|gazette|journal|press")
# Characters that pass for others at a glance.
_DISGUISES = str.maketrans("01i5", "olls", "-")
# Endings that imitators have used because they pass for ".com" or are cheap.
_IMITATORS_ENDINGS = {
    "co",
    "cm",
    "om",
    "ltd",
    "pm",
    "live",
    "online",
    "site",
    "xyz",
    "top",
    "info",
    "cc",
    "pro",
}


def imitated_outlet(url: str | None) -> str | None:
    """The established outlet whose address this one copies, such as abcnews.com for abcnews.com.co."""
    host, publisher = host_of(url), publisher_of(url)
    outlets = sorted(lexicons.entries("established_outlets"))
    if not host or not publisher or any(f".{host}".endswith(f".{outlet}") for outlet in outlets):
        return None
    name, _, ending = publisher.partition(".")
    for outlet in outlets:
        real_name = outlet.partition(".")[0]
        # cnn.com.de and bbc.com-news.net, but not the outlet's own huffingtonpost.com.au.
        wraps_address = re.search(rf"(?:^|\.){re.escape(outlet)}[.-](?!(?:au|br|mx|tr|sg|ar|cn|tw)$)", host)
        is_long = len(real_name) >= 6
        moves_name = is_long and name == real_name and ending in _IMITATORS_ENDINGS
        respells_name = is_long and name != real_name and _outline(name) == _outline(real_name)
        # Short names differ by one letter innocently: nytimes and nbtimes.
        misspells_name = len(real_name) >= 11 and DamerauLevenshtein.distance(name, real_name) == 1
        if wraps_address or moves_name or respells_name or misspells_name:
            return outlet
    return None


def _outline(name: str) -> str:
    return name.translate(_DISGUISES).replace("rn", "m").replace("vv", "w")


def _distance(publisher: str) -> float:
    """Reis et al.'s measure: the smallest edit distance, other than zero, to a well-known outlet."""
    others = lexicons.entries("established_outlets") - {publisher}
    return min(DamerauLevenshtein.distance(publisher, outlet) for outlet in others)


def _of_domain(id: str, label: str, compute: Callable[[str], float]) -> Feature:
    def compute_if_known(document: Document) -> float:
        publisher = publisher_of(document.url)
        return float(compute(publisher)) if publisher else math.nan

    return Feature(id, "CRED", label, "count", compute_if_known)


FEATURES = [
    _of_domain("lookalike_distance", "Letters that set the address apart from a known outlet's", _distance),
    _of_domain("lookalike", "Outlets that the address imitates", lambda name: bool(imitated_outlet(name))),
    _of_domain("domain_length", "Letters in the site's name", lambda name: len(name.partition(".")[0])),
    _of_domain(
        "domain_marks", "Digits and hyphens in the address", lambda name: len(re.findall(r"[\d-]", name))
    ),
    _of_domain(
        "domain_unusual_ending", "Unusual address endings", lambda name: not _USUAL_ENDING.search(name)
    ),
    _of_domain(
        "domain_news_words", 'Words such as "news" in the address', lambda n: len(_NEWS_WORD.findall(n))
    ),
]
