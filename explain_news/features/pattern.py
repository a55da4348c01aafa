"""TextBlob's tagger and sentiment lexicon, without the second that importing NLTK takes."""

import sys
from functools import cache
from importlib import import_module
from importlib.util import find_spec, module_from_spec
from threading import Lock
from types import ModuleType

_LOADING = Lock()


@cache
def english() -> ModuleType:
    """`textblob.en`, which is what `PatternTagger` and `TextBlob.sentiment` call, with its lists loaded."""
    # The lists fill themselves on first use, and a second thread would read them half full.
    with _LOADING:
        module = import_module("textblob.en") if "textblob" in sys.modules else _import_alone()
        len(module.lexicon), len(module.sentiment)
        return module


def _import_alone() -> ModuleType:
    """Import `textblob.en` under an empty parent, since only the parent's `__init__` imports NLTK."""
    spec = find_spec("textblob")
    assert spec, "textblob is not installed"
    sys.modules["textblob"] = module_from_spec(spec)
    try:
        return import_module("textblob.en")
    finally:
        # A program that imports TextBlob later gets the whole of it.
        for name in ("textblob", "textblob._text", "textblob.en"):
            sys.modules.pop(name, None)
