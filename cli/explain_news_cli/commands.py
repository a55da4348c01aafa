"""What the command does once its arguments are parsed."""

import json
import sys
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from functools import partial
from pathlib import Path

from explain_news.reading import is_address
from explain_news.reading.limits import MAX_BYTES
from explain_news.result import DEFAULT_TOP, Result
from explain_news_cli.pipeline import score_jobs
from explain_news_cli.scorer import Scorer
from explain_news_cli.sources import count_jobs, is_batch, jobs_of
from explain_news_cli.status import open_status

# Prints a result, given the name of its source.
Show = Callable[[Result, str], None]


def explain(args: Namespace) -> bool:
    """Score and print every source, and tell whether all were scored."""
    sources: list[str] = args.sources
    has_batch = any(map(is_batch, sources))
    jobs = jobs_of(sources, args.url, _standard_input() if "-" in sources else b"")
    all_scored = True
    with _view(args.view or ("table" if has_batch else "full")) as show, closing(open_status()) as status:
        if sys.stderr.isatty():
            is_one_fetch = len(sources) == 1 and is_address(sources[0])
            status.working(f"Fetching {sources[0]}" if is_one_fetch else "Scoring", count_jobs(sources))
        scorer = Scorer(
            model=args.model and Path(args.model),
            top=DEFAULT_TOP if args.top is None else args.top,
            on_download=partial(status.downloading, "the sentence encoder (once)"),
        )
        with closing(score_jobs(jobs, scorer, args.jobs)) as results:
            for job, result in results:
                all_scored &= result.status == "scored"
                with status.printing():
                    show(result, job.name)
    return all_scored


def get_ratings() -> None:
    from explain_news.ratings import download_ratings

    with closing(open_status()) as status:
        folder = download_ratings(on_progress=status.downloading)
    print(f"Publisher ratings are in {folder}, and are used from now on.", file=sys.stderr)


def _standard_input() -> bytes:
    if not sys.stdin:
        return b""
    if sys.stdin.isatty():
        print("Paste the article, then press Ctrl-D on a new line (Windows: Ctrl-Z).", file=sys.stderr)
    return sys.stdin.buffer.read(MAX_BYTES + 1)


def _view(name: str) -> AbstractContextManager[Show]:
    if name == "json":
        return _json_view()
    from explain_news_cli.views import full_view, table_view

    return table_view() if name == "table" else full_view()


@contextmanager
def _json_view() -> Iterator[Show]:
    def show(result: Result, _: str) -> None:
        # One write, so that Ctrl-C leaves whole lines.
        print(json.dumps(result.to_dict()) + "\n", end="", flush=True)

    yield show
