"""Score a stream of jobs in their order: a few in this process, many on every core."""

from collections import deque
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import Future
from functools import cache, partial
from importlib import import_module
from itertools import chain, islice
from typing import TYPE_CHECKING, TypeVar

from explain_news.background import in_background
from explain_news.result import Result
from explain_news_cli.scorer import Scorer
from explain_news_cli.sources import Job, Reader

if TYPE_CHECKING:
    from explain_news_cli.hosts import Fetcher

# Fewer jobs than this are done before workers would have started.
WORKERS_FROM = 40
# Jobs under way at once: enough to reach other hosts while one is slow, few enough to keep memory flat.
WINDOW = 256

T = TypeVar("T")
Results = Generator[tuple[Job, Result], None, None]


def score_jobs(jobs: Iterator[Job], scorer: Scorer, cores: int | None) -> Results:
    first = list(islice(jobs, WORKERS_FROM))
    if len(first) < WORKERS_FROM:
        yield from _score_here(first, scorer)
    else:
        yield from _score_on_workers(chain(first, jobs), scorer, cores)


def _score_here(jobs: list[Job], scorer: Scorer) -> Results:
    pages = {
        index: _start_fetch(job.source, lambda read: read)
        for index, job in enumerate(jobs)
        if isinstance(job.source, str)
    }
    if pages:
        # The wait for the network is the time to load; a fetch that failed at once needs no model.
        import_module("explain_news.reading.page")
        if not all(page.done() for page in pages.values()):
            scorer.explainer.warm()
    for index, job in enumerate(jobs):
        read = pages.pop(index).result() if isinstance(job.source, str) else job.source
        yield job, scorer.score(read, job.id)


def _score_on_workers(jobs: Iterator[Job], scorer: Scorer, cores: int | None) -> Results:
    from explain_news_cli.workers import workers

    with workers(scorer, cores) as submit:

        def wait_for(job: Job, read: Reader) -> Result:
            return submit(read, job.id).result()

        def start(job: Job) -> tuple[Job, Future[Result]]:
            if isinstance(job.source, str):
                return job, _start_fetch(job.source, partial(wait_for, job))
            return job, submit(job.source, job.id)

        under_way = deque(map(start, islice(jobs, WINDOW)))
        while under_way:
            job, result = under_way.popleft()
            yield job, result.result()
            under_way.extend(map(start, islice(jobs, 1)))


def _start_fetch(address: str, use: Callable[[Reader], T]) -> Future[T]:
    return in_background(partial(_fetcher().fetch, address, use))


@cache
def _fetcher() -> "Fetcher":
    from explain_news_cli.hosts import Fetcher

    return Fetcher()
