"""Whether a page calls itself opinion, a fact check or satire."""

import re

from explain_news.article import Genre

_NAMES: dict[Genre, str] = {
    "satire": r"satire|satirical(article)?|parody|humou?r",
    "fact_check": r"(ap[ -])?fact[ _-]?check(s|er|ing|ed)?|claimreview|reality[ _-]check",
    "opinion": r"opinions?|opinionnewsarticle|op[ _-]?eds?|editorials?|comment|commentary|commentisfree"
    r"|columns?|columnists?|voices|letters to the editor",
}
# "Opinion: ...", "[Satire] ..." or "... | Opinion", but not "Opinion polls show ...".
_TITLE_PARTS = re.compile(r"[:|\[\]()]| [-–—] ")
_SECTION_BREAK = re.compile(r"[&,/>|]| and ")
# "Fact-checking the mayor", or "/fact-check-bridge".
_MARKS = re.compile(r"^fact[ -]?check(?:ing)?\b", re.IGNORECASE)
_SUBDOMAIN = re.compile(r"^(?:\w+://)?([a-z-]+)\.[^/.]+\.")
# The host is left out. The last step of a path is the article's own name: "/opinion-polls-tighten".
_FOLDERS = re.compile(r"(?<![/:])/([^/]+)(?=/[^/])")


def genre_of(title: str, url: str | None, labels: tuple[str, ...]) -> Genre | None:
    """Goes by declared types and sections, the address's folders, and a label on the headline."""
    parts = _TITLE_PARTS.split(title)
    folders = _FOLDERS.findall(re.split("[?#]", url or "")[0])
    sections = [section for label in labels for section in _SECTION_BREAK.split(label)]
    marks = _MARKS.findall(title) + _MARKS.findall((url or "").rstrip("/").rpartition("/")[2])
    names = [name.strip().lower() for name in (*sections, *folders, *marks, *(parts if parts[1:] else ()))]
    names += _SUBDOMAIN.findall(url or "")
    for genre, pattern in _NAMES.items():
        if any(re.fullmatch(pattern, name) for name in names):
            return genre
    return None
