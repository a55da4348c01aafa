"""The server: one posted page at a time, and a soak."""

import json
import re
import subprocess
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from itertools import cycle, islice
from statistics import median, quantiles

import urllib3
from measuring import Row, Setup, megabytes, news, pages, seconds

_CLIENTS = 16
_PAGE_EVERY = 5


def posted(setup: Setup) -> Iterator[Row]:
    bodies = _page_bodies()[:: setup.size(1, 5)]
    with _server(setup) as (post, _):
        post(json.dumps(news()[0]))
        times = [1e3 * seconds(partial(post, body)) for body in bodies]
    middle, slow = median(times), quantiles(times, n=20)[-1]
    yield Row(
        f"A posted page, warm server, {len(bodies)} saved pages",
        f"median {middle:.0f} ms, 95th percentile {slow:.0f} ms",
        "150 ms, 500 ms",
        middle <= 150 and slow <= 500,
    )


def soak(setup: Setup) -> Iterator[Row]:
    count = setup.size(10_000, 300)
    page_bodies, text_bodies = cycle(_page_bodies()), cycle(map(json.dumps, news()))
    bodies = (next(text_bodies if number % _PAGE_EVERY else page_bodies) for number in range(count))
    errors, memory = 0, []
    with _server(setup) as (post, pid), ThreadPoolExecutor(_CLIENTS) as clients:
        for _ in range(10):
            errors += list(clients.map(post, islice(bodies, count // 10))).count(False)
            memory.append(megabytes(pid))
    yield Row(
        f"The server after {count:,} requests from {_CLIENTS} clients",
        f"{errors} errors; {memory[1]:.0f} MB a fifth of the way, {memory[-1]:.0f} MB at the end",
        "no errors, no growth, under 500 MB",
        not errors and memory[-1] < 1.1 * memory[1] and max(memory) < 500,
    )


def _page_bodies() -> list[str]:
    english = [page for page in pages() if page.is_english]
    return [json.dumps({"html": page.html.decode(errors="replace"), "url": page.url}) for page in english]


@contextmanager
def _server(setup: Setup) -> Iterator[tuple[Callable[[str], bool], int]]:
    """A function that posts a body and tells whether it got a result, and the server's process id."""
    command = [str(setup.script("explain-news-server")), "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as process:
        try:
            assert process.stdout
            (address,) = re.findall(r"http://\S+/", process.stdout.readline())
            pool = urllib3.PoolManager(maxsize=_CLIENTS, headers={"Content-Type": "application/json"})

            def post(body: str) -> bool:
                try:
                    answer = pool.request("POST", f"{address}v1/explain", body=body, retries=False)
                except urllib3.exceptions.HTTPError:
                    return False
                return answer.status in (200, 422)

            yield post, process.pid
        finally:
            process.terminate()
