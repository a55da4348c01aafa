"""Word lists: our own, and the open ones that stand in for LIWC."""

import tomllib
from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from explain_news.features.tokens import TOKEN

# Each entry's first token, and the tokens that must follow it.
Lexicon = dict[str, list[list[str]]]


@cache
def entries(name: str) -> frozenset[str]:
    """The entries of one list in `wordlists.toml`."""
    return frozenset(entry.strip() for entry in _own_lists()[name].split(","))


@cache
def own(*names: str) -> Lexicon:
    """The union of lists in `wordlists.toml`."""
    return _index(entry for name in names for entry in entries(name))


@cache
def empath(category: str) -> Lexicon:
    """One category of Empath (Fast et al. 2016)."""
    rows = (line.split("\t") for line in _packaged_lines("empath", "data/categories.tsv"))
    return _index(term.replace("_", " ") for row in rows if row[0] == category for term in row[1:] if term)


@cache
def vader(lowest: float, highest: float) -> Lexicon:
    """The words of VADER (Hutto and Gilbert 2014) whose valence, from -4 to 4, lies in a range."""
    rows = (line.split("\t") for line in _packaged_lines("vaderSentiment", "vader_lexicon.txt"))
    return {
        word: [[]] for word, valence, *_ in rows if word.isalpha() and lowest <= float(valence) <= highest
    }


@cache
def _own_lists() -> dict[str, str]:
    return tomllib.loads(Path(__file__).with_name("wordlists.toml").read_text(encoding="utf-8"))


def _packaged_lines(package: str, file: str) -> list[str]:
    # Found without importing: Empath's module loads an HTTP client that we never use.
    spec = find_spec(package)
    assert spec and spec.origin, f"{package} is not installed"
    return (Path(spec.origin).parent / file).read_text(encoding="utf-8").splitlines()


def _index(phrases: Iterable[str]) -> Lexicon:
    lexicon: Lexicon = defaultdict(list)
    for phrase in sorted(phrases, key=len, reverse=True):
        first, *rest = [phrase] if phrase.startswith("'") else TOKEN.findall(phrase.lower())
        lexicon[first].append(rest)
    return dict(lexicon)
