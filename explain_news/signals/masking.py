"""Hides which side a text is about, so that learned signals hear how it is written."""

import tomllib
from pathlib import Path

from explain_news.features.document import Text, analysis, sentences
from explain_news.features.pattern import english

_LISTS = tomllib.loads(Path(__file__).with_name("sides.toml").read_text(encoding="utf-8"))
STAND_INS = {word: stand_in for stand_in, words in _LISTS["stand_ins"].items() for word in words.split()}
POLITICIANS = frozenset(_LISTS["politicians"]["surnames"].split())
_FIRST_NAMES = POLITICIANS.union(_LISTS["politicians"]["wordlike_first_names"].split())
_TITLES = {"sen", "mr", "mrs", "ms", "gov", "rep"}


@analysis
def masked_tokens(text: Text) -> list[str]:
    """Each token or its stand-in; nothing for a politician's first name."""
    masked: list[str] = []
    for index, (token, lower) in enumerate(zip(text.tokens, text.lower, strict=True)):
        stem = lower.removeprefix("anti-").removeprefix("pro-")
        prefix = lower[: len(lower) - len(stem)]
        if stem in STAND_INS:
            masked.append(prefix + STAND_INS[stem])
        elif stem in POLITICIANS and token[len(prefix)].isupper():
            if index and _is_first_name(text.tokens[index - 1]):
                masked[-1] = ""
            masked.append(prefix + "politician")
        else:
            masked.append(token)
    return masked


def masked_sentences(text: Text) -> list[str]:
    """Each sentence as the encoder reads it."""
    masked = masked_tokens(text)
    return [" ".join(masked[each.start : each.stop]).replace(" n't", "n't") for each in sentences(text)]


def _is_first_name(token: str) -> bool:
    word = token.lower()
    is_ordinary = word in english().lexicon or word in _TITLES or word in STAND_INS
    return token[0].isupper() and (word in _FIRST_NAMES or not is_ordinary)
