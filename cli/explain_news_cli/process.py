"""Settings for a process that does nothing but score articles."""

import atexit
import gc
import os
import sys


def dedicate() -> None:
    # XGBoost imports these if they are installed, which takes most of a second. Scoring uses neither.
    sys.modules.update(dict.fromkeys(("sklearn", "pandas")))  # type: ignore[arg-type]
    # The matrices are too small to share out, and idle threads spin.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Imports make many objects and little garbage: search them seldom, and not at all on the way out.
    gc.set_threshold(20_000)
    atexit.register(gc.freeze)
