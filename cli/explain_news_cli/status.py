"""Signs of life. They go to standard error and vanish, so a pipe gets only results."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager


class Status:
    """Where standard error is not a terminal: one line for each download, and nothing else."""

    def __init__(self) -> None:
        self._announced: set[str] = set()

    def working(self, description: str, total: int | None) -> None:
        """Show a spinner, and for several articles a bar."""

    def downloading(self, what: str, done: int, total: int) -> None:
        if what not in self._announced:
            self._announced.add(what)
            print(f"Downloading {what}{f', {total / 1e6:.1f} MB' if total else ''}", file=sys.stderr)

    @contextmanager
    def printing(self) -> Iterator[None]:
        """Count one result as done, and keep out of its way while it is printed."""
        yield

    def close(self) -> None:
        pass


def open_status() -> Status:
    if not sys.stderr.isatty():
        return Status()
    from explain_news_cli.live_status import LiveStatus

    return LiveStatus()
