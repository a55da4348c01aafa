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
# The host is left out. The last step of a path is the article's own name: "/opinion-polls-tighten".
_FOLDERS = re.compile(r"(?<![/:])/([^/]+)(?=/[^/])")


def genre_of(title: str, url: str | None, labels: tuple[str, ...]) -> Genre | None:
    """Goes by declared types and sections, the address's folders, and a label on the headline."""
    parts = _TITLE_PARTS.split(title)
    folders = _FOLDERS.findall(re.split("[?#]", url or "")[0])
    names = [name.strip().lower() for name in (*labels, *folders, *(parts if len(parts) > 1 else ()))]
    for genre, pattern in _NAMES.items():
        if any(re.fullmatch(pattern, name) for name in names):
            return genre
    return None
