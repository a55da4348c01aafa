"""The stated limits. Each is well above what a long live blog needs."""

from explain_news.errors import Refusal

DEADLINE_SECONDS = 15.0
MAX_REDIRECTS = 10
MAX_BYTES = 20_000_000
MAX_ELEMENTS = 100_000
MAX_DEPTH = 400
MAX_ATTRIBUTES = 1_000
MAX_WORDS = 100_000
MAX_CHARACTERS = 10 * MAX_WORDS
MAX_TITLE_CHARACTERS = 1_000
MIN_WORDS = 50


def too_large(what: str) -> Refusal:
    return Refusal("too_large", f"{what}, which is past the limit. Give the article's text alone.")


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise too_large(f"The page is larger than {MAX_BYTES // 1_000_000} MB")
