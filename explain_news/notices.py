"""What a reader should know beside the scores. A notice never changes a score."""

from collections.abc import Iterator

from explain_news.article import Article, Genre
from explain_news.features.source import imitated_outlet
from explain_news.publisher import host_of

NO_RATINGS = "Publisher ratings are not installed. To add them, run: explain-news --get-ratings"
NO_ENCODER = "The sentence encoder is not available, so simpler and less accurate models gave these scores."

_SHORT_WORDS = 120
# Model-written: sites that say of themselves that they are satire.
_SATIRE_SITES = """babylonbee.com betootaadvocate.com borowitzreport.com burrardstreetjournal.com
chaser.com.au clickhole.com dailysquib.co.uk duffelblog.com empirenews.net fakingnews.com
genesiustimes.com gomerblog.com hard-drive.net humortimes.com newsbiscuit.com newsthump.com reductress.com
rochdaleherald.co.uk southendnewsnetwork.net suffolkgazette.com thebeaverton.com thecivilian.co.nz
thedailymash.co.uk thehardtimes.net theonion.com theshovel.com.au thespoof.com waterfordwhispersnews.com
weeklyworldnews.com worldnewsdailyreport.com"""
_GENRES: dict[Genre, str] = {
    "opinion": "The page calls this an opinion piece. Those argue a side by design, and often score higher.",
    "fact_check": "The page calls this a fact check. Those repeat the claims that they test, which can raise "
    "the scores.",
    "satire": "The page calls this satire: it is not meant to be believed.",
}


def notices_for(article: Article, words: int) -> Iterator[str]:
    host = f".{host_of(article.url)}"
    if site := next((site for site in _SATIRE_SITES.split() if host.endswith(f".{site}")), None):
        yield f"{site} describes itself as satire: its stories are not meant to be believed."
    elif article.genre:
        yield _GENRES[article.genre]
    if outlet := imitated_outlet(article.url):
        yield f"The address {host[1:]} looks like {outlet}, but is a different site."
    if words < _SHORT_WORDS:
        yield f"With only {words} words to go on, the scores are less sure than usual."
