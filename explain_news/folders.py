"""Where the product keeps files on the user's machine."""

import os
from pathlib import Path

import platformdirs


def data_folder() -> Path:
    """The folder of corpora and `ratings/`."""
    return Path(os.environ.get("EXPLAIN_NEWS_DATA") or platformdirs.user_data_dir("explain-news"))


def cache_folder() -> Path:
    """The folder of what can be fetched or computed again: the encoder and feature tables."""
    return Path(os.environ.get("EXPLAIN_NEWS_CACHE") or platformdirs.user_cache_dir("explain-news"))
