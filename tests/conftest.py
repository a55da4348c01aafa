import os
from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, max_examples=40, deadline=None, database=None)
settings.load_profile("seeded")

_REAL_DATA = os.environ.get("EXPLAIN_NEWS_DATA")


@pytest.fixture(scope="session")
def real_data():
    """The public corpora, for the tests that need them."""
    if not _REAL_DATA or not (Path(_REAL_DATA) / "pages").is_dir():
        pytest.skip("EXPLAIN_NEWS_DATA does not name a folder of corpora")
    return Path(_REAL_DATA).resolve()


@pytest.fixture(scope="session", autouse=True)
def _empty_data_folder(tmp_path_factory):
    """No test sees the developer's own ratings or corpora unless it asks for `real_data`."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("EXPLAIN_NEWS_DATA", str(tmp_path_factory.mktemp("data")))
        yield
