"""Fetch from many sites at once, and from each one politely."""

import time
from collections.abc import Callable
from functools import partial
from threading import Lock, Semaphore, Thread
from typing import TypeVar
from weakref import WeakValueDictionary

from explain_news.errors import Refusal
from explain_news.reading import read_bytes
from explain_news.reading.addresses import is_local_host, parse_address
from explain_news.reading.fetch import fetch
from explain_news_cli.sources import Reader, refusing

MAX_PAGES_IN_HAND = 32
MAX_FETCHES_PER_HOST = 2
PAUSE_SECONDS = 1.0

T = TypeVar("T")


class Fetcher:
    """Shared by one thread an address. A host serves two at a time, and a public one rests after each."""

    def __init__(self) -> None:
        self._pages_in_hand = Semaphore(MAX_PAGES_IN_HAND)
        self._turns: WeakValueDictionary[str, Semaphore] = WeakValueDictionary()
        self._lock = Lock()

    def fetch(self, address: str, use: Callable[[Reader], T]) -> T:
        """Wait for the host's turn, and hand the page to `use`. Pages can't pile up while it is slow."""
        try:
            url = parse_address(address)
        except Refusal as refusal:
            return use(refusing(refusal))
        with self._lock:
            turn = self._turns.setdefault(
                str(url.netloc).removeprefix("www."), Semaphore(MAX_FETCHES_PER_HOST)
            )
        turn.acquire()
        with self._pages_in_hand:
            try:
                read: Reader = partial(read_bytes, *fetch(address, allow_private=True))
            except Refusal as refusal:
                read = refusing(refusal)
            finally:
                pause = 0 if is_local_host(url) else PAUSE_SECONDS
                Thread(target=_release_later, args=(turn, pause), daemon=True).start()
            return use(read)


def _release_later(turn: Semaphore, seconds: float) -> None:
    time.sleep(seconds)
    turn.release()
