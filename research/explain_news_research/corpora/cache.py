"""Results kept in the cache folder under a digest of everything that they depend on."""

import hashlib
import pickle
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar, cast

from explain_news.atomic import replacing
from explain_news.download import checksum
from explain_news.folders import cache_folder

T = TypeVar("T")


def digest(paths: Iterable[Path]) -> str:
    """One SHA-256 for the content of several files; for a single file, its own."""
    checksums = [checksum(path) for path in paths]
    return checksums[0] if len(checksums) == 1 else hashlib.sha256("".join(checksums).encode()).hexdigest()


def cached(name: str, inputs: Iterable[Path], compute: Callable[[], T]) -> T:
    """`compute()`, run again only when one of the input files changes."""
    path = cache_folder() / "corpora" / f"{name}.{digest(inputs)[:16]}.pickle"
    with suppress(OSError, EOFError, pickle.UnpicklingError):
        return cast(T, pickle.loads(path.read_bytes()))
    result = compute()
    # A cache that can't be written only costs time.
    with suppress(OSError):
        for stale in path.parent.glob(f"{name}.*.pickle"):
            stale.unlink()
        with replacing(path) as scratch:
            scratch.write_bytes(pickle.dumps(result))
    return result
