"""A text tokenised once, with the analyses that features share, each computed on first use."""

import re
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import wraps
from typing import Any, NamedTuple, TypeVar

from explain_news.article import Article
from explain_news.features import lexicons
from explain_news.features.pattern import english
from explain_news.features.tokens import TOKEN, is_word

T = TypeVar("T")

_SENTENCE_END = re.compile(r"""(?<![.!?])[.!?]++["')\]]*+(?= +["'(\[]*[A-Z0-9@#])""")
_LAST_WORD = re.compile(r"\w*$")
# A quotation that runs over paragraphs opens again without closing. The bound keeps a stray mark local.
_QUOTATION = re.compile(
    r"""(?<![^\s(\[—:-])"(?=\S)[^"]{1,1500}+(?:(?<=\S)"|"(?!\w)|(?="))
      | (?<!\S)'(?=\w)(?:[^'"]|(?<=\w)'(?=\w)){1,600}+'(?!\w)""",
    re.VERBOSE,
)
# A list or transcript without full stops is cut, so that no quotation is a wall of text.
_LONGEST_SENTENCE = 90
_SHORTEST_SPEECH = 4


class Span(NamedTuple):
    start: int
    end: int


class Text:
    """The body or the headline. Line breaks count as spaces, because corpora have lost or moved them."""

    def __init__(self, text: str) -> None:
        self.text = text.replace("\n", " ")
        matches = list(TOKEN.finditer(self.text))
        self.tokens = [match[0] for match in matches]
        self.starts = [match.start() for match in matches]
        self.lower = [token.lower() for token in self.tokens]
        self.word_indexes = [index for index, token in enumerate(self.tokens) if is_word(token)]
        self.words = [self.lower[index] for index in self.word_indexes]
        self.analyses: dict[Callable[..., Any], Any] = {}

    def span(self, first: int, last: int | None = None) -> Span:
        """From the start of one token to the end of another."""
        last = first if last is None else last
        return Span(self.starts[first], self.starts[last] + len(self.tokens[last]))

    def find(self, lexicon: lexicons.Lexicon) -> list[Span]:
        """Where a list's entries occur, in order; the longest entry wins."""
        places = positions(self)
        found = []
        for first in places.keys() & lexicon.keys():
            for index in places[first]:
                for rest in lexicon[first]:
                    if self.lower[index + 1 : index + 1 + len(rest)] == rest:
                        found.append(self.span(index, index + len(rest)))
                        break
        return sorted(found)

    def unquoted(self, spans: Iterable[Span]) -> list[Span]:
        """The spans in the writer's own voice."""
        quoted = in_speech(self)
        return [span for span in spans if not quoted[bisect_right(self.starts, span.start) - 1]]


class Document:
    """An article's body and headline, ready for the features."""

    def __init__(self, article: Article) -> None:
        self.url = article.url
        self.text = Text(article.text)
        self.title = Text(article.title)


def analysis(compute: Callable[[Text], T]) -> Callable[[Text], T]:
    """Keep a function's result on the text, so that features share it and it is freed with the text."""

    @wraps(compute)
    def once(text: Text) -> T:
        if compute not in text.analyses:
            text.analyses[compute] = compute(text)
        result: T = text.analyses[compute]
        return result

    return once


@analysis
def positions(text: Text) -> dict[str, list[int]]:
    """The indexes of each lower-case token."""
    found = defaultdict(list)
    for index, token in enumerate(text.lower):
        found[token].append(index)
    return dict(found)


@analysis
def sentences(text: Text) -> list[range]:
    """Each sentence's token indexes. TextBlob's own splitter needs a download and gives no offsets."""
    abbreviations = lexicons.entries("abbreviations")
    ends = []
    for match in _SENTENCE_END.finditer(text.text):
        before = _LAST_WORD.findall(text.text[max(match.start() - 8, 0) : match.start()])[0]
        is_initial = len(before) == 1 and before.isalpha() and text.text[match.start() - 2] != "'"
        if match[0] != "." or not (is_initial or before.lower() in abbreviations):
            ends.append(bisect_left(text.starts, match.end()))
    found: list[range] = []
    for start, stop in zip([0, *ends], [*ends, len(text.tokens)], strict=True):
        parts = -(-(stop - start) // _LONGEST_SENTENCE)
        cuts = [start + (stop - start) * part // parts for part in range(parts)]
        found += map(range, cuts, [*cuts[1:], stop])
    return found


@analysis
def sentence_spans(text: Text) -> list[Span]:
    return [text.span(sentence[0], sentence[-1]) for sentence in sentences(text)]


@analysis
def sentence_lengths(text: Text) -> list[int]:
    """Words in each sentence."""
    words = text.word_indexes
    return [bisect_left(words, each.stop) - bisect_left(words, each.start) for each in sentences(text)]


@analysis
def quotations(text: Text) -> list[Span]:
    """Everything between quotation marks."""
    return [Span(m.start(), m.start() + len(m[0].rstrip())) for m in _QUOTATION.finditer(text.text)]


@analysis
def speech(text: Text) -> list[Span]:
    """Quotations long enough to be someone's words, not a title or a sneer."""
    return [span for span in quotations(text) if text.text.count(" ", *span) + 1 >= _SHORTEST_SPEECH]


@analysis
def in_speech(text: Text) -> list[bool]:
    """For each token, whether it is in quoted speech."""
    quoted = [False] * len(text.tokens)
    for span in speech(text):
        first, stop = bisect_left(text.starts, span.start), bisect_left(text.starts, span.end)
        quoted[first:stop] = [True] * (stop - first)
    return quoted


@analysis
def tags(text: Text) -> list[str]:
    """Each token's Penn Treebank tag, from TextBlob's pattern tagger."""
    tag = english().parser.find_tags
    return [found for each in sentences(text) for _, found in tag(text.tokens[each.start : each.stop])]
