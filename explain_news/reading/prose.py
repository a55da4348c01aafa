"""Checks on the text itself, whether it was extracted from a page or given as it is."""

import re

from explain_news.article import Article
from explain_news.errors import Refusal
from explain_news.reading import limits
from explain_news.reading.genre import genre_of
from explain_news.reading.paywall import check_text_for_paywall
from explain_news.reading.walls import check_for_walls

# Frequent in English and rare in its neighbours, so no "a", "in", "is", "to", "was" or "for".
_ENGLISH = frozenset(
    """the and of that with this from it its are were be been has have had he she they you your his their them
    our who which what when where why how would could should will can not but or about after before into
    than then there these those said says more some any out up if by at because while new one two
    it's don't i'm""".split()  # noqa: SIM905
)
_ALSO_FOREIGN = frozenset(("of", "had", "been", "at", "have", "by", "will", "but", "are", "has", "he", "it"))
# English news has about 0.28 of them; the nearest other languages stay under 0.06.
_MIN_ENGLISH_SHARE = 0.09
_WORD = re.compile(r"[^\W\d_]+(?:'[a-z]+)?")
_LETTER = re.compile(r"[^\W\d_]")
_NO_ASCII = dict.fromkeys(range(128))
_SENTENCE_END = tuple(".!?\"'”’:")
_WIDEST_WRAP = 132


def article_of_text(text: str, title: str | None, url: str | None) -> Article:
    check_length(text)
    article = make_article(text, title, url)
    check_for_walls(article.title, article.text)
    check_text_for_paywall(article.text)
    check_prose(article.text)
    return article


def make_article(text: str, title: str | None, url: str | None, labels: tuple[str, ...] = ()) -> Article:
    """`labels` are the types and sections that a page declares."""
    title = (title or "")[: limits.MAX_TITLE_CHARACTERS]
    return Article.of(_unwrap(text), title, url, genre_of(title, url, labels))


def check_length(text: str) -> None:
    if len(text) > limits.MAX_CHARACTERS or len(text.split()) > limits.MAX_WORDS:
        raise Refusal(
            "too_large",
            f"The text is past the limit of {limits.MAX_WORDS:,} words or {limits.MAX_CHARACTERS:,} "
            "characters. Give one article at a time.",
        )


def check_prose(text: str) -> None:
    """Refuse a text that is too short to judge, or not in English."""
    count = len(text.split())
    # Chinese or Thai has few spaces, and would pass for a short text.
    is_long_enough_to_tell = count >= limits.MIN_WORDS or len(_LETTER.findall(text.translate(_NO_ASCII))) > 50
    if is_long_enough_to_tell and not is_english(text):
        raise Refusal(
            "not_english",
            "The text is not English prose, and the models know only English. Give an article in English.",
        )
    if count < limits.MIN_WORDS:
        raise Refusal(
            "too_short",
            f"The text has {count} word{'s' * (count != 1)}, and a score needs at least {limits.MIN_WORDS}. "
            "Give the whole article.",
        )


def is_english(text: str) -> bool:
    words = _WORD.findall(text.lower())
    english = [word for word in words if word in _ENGLISH]
    return not _ALSO_FOREIGN.issuperset(english) and len(english) > _MIN_ENGLISH_SHARE * len(words)


def _unwrap(text: str) -> str:
    """Join lines that an editor or a mail program wrapped, which would otherwise each be a paragraph."""
    lines = [line.strip() for line in text.splitlines()]
    filled = [line for line in lines if line]
    broken = sum(not line.endswith(_SENTENCE_END) for line in filled)
    continued = sum(line[0].islower() for line in filled)
    if not filled or min(broken, continued) < len(filled) / 4:
        return text
    # Without blank lines between paragraphs, a line that stops well short of the margin ends one.
    margin = sorted(map(len, filled))[len(filled) * 9 // 10]
    if margin > _WIDEST_WRAP:
        return text
    has_blank_lines = "" in lines[lines.index(filled[0]) : -2]
    return "".join(
        line + ("\n" if not line or (not has_blank_lines and len(line) < 0.7 * margin) else " ")
        for line in lines
    )
