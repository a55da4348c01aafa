"""The registry's features for many articles: computed in parallel, and kept on disk."""

import hashlib
import inspect
import json
import sqlite3
import tomllib
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from importlib.metadata import version
from pathlib import Path
from types import ModuleType

import numpy as np
import pandas as pd
from joblib import Parallel, delayed

from explain_news import features, publisher
from explain_news.article import Article
from explain_news.errors import ExplainNewsError
from explain_news.features import REGISTRY, lexicons, measure
from explain_news.folders import cache_folder
from explain_news_research.corpora.story import Story
from explain_news_research.progress import tracked

_LIBRARIES = ("empath", "pyphen", "rapidfuzz", "textblob", "textstat", "tldextract", "vaderSentiment")
_CHUNK = 50
# Below this, starting workers takes longer than the work.
_FEWEST_FOR_WORKERS = 200

# A family's digest, and the ids of its features.
Families = dict[bytes, list[str]]
# An article's digest, a family's digest, and the values.
Entry = tuple[bytes, bytes, bytes]


def feature_table(
    items: Iterable[Article | Story],
    ids: Iterable[str] | None = None,
    *,
    jobs: int = -1,
    progress: bool = False,
) -> pd.DataFrame:
    """One row an item and one column a feature, with NaN where it is undefined.

    Values are kept by article and by family, so a change to either computes only that again.
    """
    columns = list(REGISTRY if ids is None else ids)
    if unknown := [id for id in columns if id not in REGISTRY]:
        raise ExplainNewsError(f"There is no feature named {unknown[0]!r}.")
    families = {family: names for family, names in _FAMILIES.items() if set(names) & set(columns)}
    articles = [item.article if isinstance(item, Story) else item for item in items]
    keys = [_digest(article.text, article.title, article.url) for article in articles]
    with closing(_open_cache()) as cache:
        values = {(key, family): _stored(cache, key, family) for key in keys for family in families}
        work = [
            (key, article, missing)
            for key, article in dict(zip(keys, articles, strict=True)).items()
            if (missing := {family: families[family] for family in families if not values[key, family]})
        ]
        for entries in _computed(work, jobs, progress):
            values.update({(key, family): row for key, family, row in entries})
            with cache:
                cache.executemany("INSERT OR REPLACE INTO measured VALUES (?, ?, ?)", entries)
    names = [id for family in families.values() for id in family]
    matrix = np.frombuffer(b"".join(values[key, family] for key in keys for family in families))
    return pd.DataFrame(matrix.reshape(len(keys), len(names)), columns=names, copy=True)[columns]


def story_table(
    stories: Sequence[Story], keep: Sequence[str] = (), *, jobs: int = -1, progress: bool = False
) -> pd.DataFrame:
    """What `search` takes: `id`, `label`, `publisher`, the `extra` numbers named in `keep`, the features."""
    if taken := [name for name in keep if name.lower() in ("id", "label", "publisher", *REGISTRY)]:
        raise ExplainNewsError(f"The table already has a column named {taken[0]!r}. Rename yours to keep it.")
    several = len({story.corpus for story in stories}) > 1
    ids = [f"{story.corpus}/{story.id}" if several else story.id for story in stories]
    described = {
        "id": ids,
        "label": pd.array([story.label for story in stories], "Int8"),
        "publisher": [story.publisher for story in stories],
        **{name: [story.extra.get(name) for story in stories] for name in keep},
    }
    return pd.concat([pd.DataFrame(described), feature_table(stories, jobs=jobs, progress=progress)], axis=1)


def _computed(
    work: list[tuple[bytes, Article, Families]], jobs: int, progress: bool
) -> Iterator[list[Entry]]:
    chunks = [work[start : start + _CHUNK] for start in range(0, len(work), _CHUNK)]
    workers = Parallel(jobs if len(work) >= _FEWEST_FOR_WORKERS else 1, return_as="generator_unordered")
    results = workers(map(delayed(_measure_chunk), chunks))
    yield from tracked(results, f"Measuring {len(work):,} articles", len(chunks), progress)


def _measure_chunk(work: list[tuple[bytes, Article, Families]]) -> list[Entry]:
    entries = []
    for key, article, families in work:
        if not families.keys() <= _FAMILIES.keys():
            raise ExplainNewsError("The feature code has changed since it was imported. Start again.")
        values = measure(article, [id for ids in families.values() for id in ids])
        entries += [
            (key, family, np.array([values[id] for id in ids], float).tobytes())
            for family, ids in families.items()
        ]
    return entries


def _families() -> Families:
    """Each module of features under a digest of its code, the code they all share, and its word lists."""
    modules: dict[ModuleType, list[str]] = defaultdict(list)
    for _, module in inspect.getmembers(features, inspect.ismodule):
        for feature in getattr(module, "FEATURES", ()):
            modules[module].append(feature.id)
    own_files = {Path(inspect.getfile(module)) for module in (features, *modules)}
    folder = Path(inspect.getfile(features)).parent
    shared_files = sorted(set(folder.glob("*.py")) - own_files)
    shared = "".join(path.read_text(encoding="utf-8") for path in shared_files)
    word_lists = tomllib.loads((folder / "wordlists.toml").read_text(encoding="utf-8"))
    libraries = [version(name) for name in _LIBRARIES]
    families = {}
    for module, ids in modules.items():
        code = shared + Path(inspect.getfile(module)).read_text(encoding="utf-8")
        if publisher.__name__ in code:
            code += Path(inspect.getfile(publisher)).read_text(encoding="utf-8")
        named = [sorted(lexicons.entries(name)) for name in word_lists if f'"{name}"' in code]
        families[_digest(code, ids, named, libraries)] = ids
    return families


def _digest(*parts: object) -> bytes:
    return hashlib.blake2b(json.dumps(parts).encode(), digest_size=16).digest()


def _open_cache() -> sqlite3.Connection:
    try:
        cache_folder().mkdir(parents=True, exist_ok=True)
        return _with_table(cache_folder() / "features-v1.sqlite")
    except (OSError, sqlite3.Error):
        # A cache that can't be used only costs time.
        return _with_table(":memory:")


def _with_table(path: Path | str) -> sqlite3.Connection:
    cache = sqlite3.connect(path, timeout=60)
    cache.execute("CREATE TABLE IF NOT EXISTS measured (article, family, row, PRIMARY KEY (article, family))")
    return cache


def _stored(cache: sqlite3.Connection, key: bytes, family: bytes) -> bytes:
    found = cache.execute(
        "SELECT row FROM measured WHERE article = ? AND family = ?", (key, family)
    ).fetchone()
    return bytes(found[0]) if found else b""


# Taken on import: the files may be edited later, but the code that runs is the code that was loaded.
_FAMILIES = _families()
