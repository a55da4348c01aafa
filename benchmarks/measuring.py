"""What the speed measurements share."""

import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import NamedTuple

import psutil
from saved_pages import SavedPage, saved_pages

from explain_news.folders import data_folder
from explain_news_research import corpora


class Row(NamedTuple):
    path: str
    measured: str
    target: str
    is_met: bool


@dataclass(frozen=True)
class Setup:
    base_env: Path
    nela_env: Path | None
    scratch: Path
    is_quick: bool

    def size(self, full: int, quick: int) -> int:
        return quick if self.is_quick else full

    def script(self, name: str) -> Path:
        """One of the product's commands, as the base install has it."""
        return self.base_env / "bin" / name


@cache
def pages() -> list[SavedPage]:
    return saved_pages(data_folder())


@cache
def news() -> list[dict[str, str]]:
    """Distinct real articles, so that no cache flatters a figure."""
    return [{"title": story.article.title, "text": story.article.text} for story in corpora.load("allsides")]


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def megabytes(pid: int) -> float:
    """The resident memory of a process and its children."""
    total, parent = 0, psutil.Process(pid)
    for process in (parent, *parent.children(recursive=True)):
        with suppress(psutil.NoSuchProcess):
            total += process.memory_info().rss
    return total / 1e6
