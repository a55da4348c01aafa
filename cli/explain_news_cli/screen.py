"""What all output shares: the console, the colours of the bands, and text that stays text."""

import re
from typing import TextIO

from rich.console import Console
from rich.text import Text

from explain_news.result import Band

# Not red and blue, which read as parties.
BAND_COLOURS: dict[Band, str] = {"low": "cyan", "elevated": "yellow", "high": "magenta"}

_WIDEST = 100
# Control codes, marks that reorder text, and the surrogates of an undecodable file name.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_ASCII = str.maketrans("█░━─│·…“”", '#.=-|-~""')


class _Console(Console):
    def on_broken_pipe(self) -> None:
        # Rich would exit with 1, which here means that something was not scored.
        raise BrokenPipeError


def console_on(stream: TextIO) -> Console:
    console = _Console(file=stream, markup=False, emoji=False, highlight=False)
    console.width = min(console.width, _WIDEST)
    return console


def plain(text: str, style: str = "") -> Text:
    """Words from a page or a user, which can't move the cursor or pass for markup."""
    return Text(_UNPRINTABLE.sub(" ", text), style)


def drawable(console: Console, glyphs: str) -> str:
    """`glyphs`, or their nearest ASCII where the output's encoding lacks them."""
    return glyphs.translate(_ASCII) if console.options.ascii_only else glyphs
