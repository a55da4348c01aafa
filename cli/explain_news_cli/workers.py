"""A process on each core, each with its own copy of the models, that ends when the command does."""

import multiprocessing
import os
import signal
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from dataclasses import replace
from threading import Thread

from joblib import cpu_count

from explain_news.errors import ExplainNewsError
from explain_news.result import Result
from explain_news_cli.process import dedicate
from explain_news_cli.scorer import Scorer
from explain_news_cli.sources import Reader

_scorer: Scorer


@contextmanager
def workers(
    scorer: Scorer, cores: int | None
) -> Iterator[Callable[[Reader, str | int | None], Future[Result]]]:
    """A function that has a worker score one article."""
    # Loaded here first, so that the encoder is downloaded once and a damaged bundle is reported once.
    scorer.explainer.warm()
    del scorer.explainer
    count = min(cores or cpu_count(), cpu_count())
    others = set(multiprocessing.active_children())
    pool = ProcessPoolExecutor(
        count, multiprocessing.get_context("spawn"), _start, (replace(scorer, threads=1, on_download=None),)
    )
    try:
        # Each first task starts a worker, which inherits this and so leaves Ctrl-C to the command.
        on_interrupt = signal.signal(signal.SIGINT, signal.SIG_IGN)
        for _ in range(count):
            pool.submit(int)
        signal.signal(signal.SIGINT, on_interrupt)
        yield lambda read, id: pool.submit(_score, read, id)
    except BrokenProcessPool as error:
        raise ExplainNewsError(
            "A worker was stopped, perhaps for lack of memory. The output so far is whole. Try fewer --jobs."
        ) from error
    finally:
        for worker in set(multiprocessing.active_children()) - others:
            worker.kill()
        pool.shutdown()


def _start(scorer: Scorer) -> None:
    global _scorer
    _scorer = scorer
    dedicate()
    Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _score(read: Reader, id: str | int | None) -> Result:
    return _scorer.score(read, id)
