"""The one tokeniser."""

import re

# Clitics are tokens of their own, as TextBlob expects: otherwise "isn't good" reads as praise.
TOKEN = re.compile(
    r"""(?:[^\W\d]\.){2,} | \d+(?:[.,:]\d+)+
      | \w+(?=n't\b) | n't\b | (?<=\w)'(?:s|m|d|re|ve|ll)\b
      | \w+(?:-\w+)* | \.{2,} | -{2,} | \S""",
    re.VERBOSE | re.IGNORECASE,
)


def is_word(token: str) -> bool:
    """Whether a token counts as a word; punctuation and clitics don't."""
    return token[0].isalnum() and "'" not in token
