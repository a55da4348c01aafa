"""The spinner and the progress bars, for a terminal."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from rich.console import RenderableType
from rich.progress import (
    BarColumn,
    Progress,
    ProgressColumn,
    SpinnerColumn,
    Task,
    TaskID,
    TextColumn,
    TimeRemainingColumn,
)

from explain_news_cli.screen import console_on, plain
from explain_news_cli.status import Status


class _IfMeasurable(ProgressColumn):
    """One article has no progress to show, so it gets the spinner alone."""

    def __init__(self, column: ProgressColumn) -> None:
        super().__init__()
        self._column = column

    def render(self, task: Task) -> RenderableType:
        return self._column.render(task) if (task.total or 0) > 1 else ""


class LiveStatus(Status):
    def __init__(self) -> None:
        console = console_on(sys.stderr)
        self._progress = Progress(
            SpinnerColumn("line" if console.options.ascii_only else "dots"),
            TextColumn("{task.description}", markup=False),
            _IfMeasurable(BarColumn(24)),
            TextColumn("{task.fields[count]}"),
            _IfMeasurable(TimeRemainingColumn()),
            console=console,
            transient=True,
            # Otherwise results would be sent to standard error.
            redirect_stdout=False,
            disable=not console.is_interactive,
        )
        self._downloads: dict[str, TaskID] = {}

    def working(self, description: str, total: int | None) -> None:
        self._work = self._add(description, total)
        self._done, self._total = 0, total

    def downloading(self, what: str, done: int, total: int) -> None:
        if what not in self._downloads:
            self._downloads[what] = self._add(f"Downloading {what}", total or None)
        count = f"{done / 1e6:.1f} MB"
        self._progress.update(self._downloads[what], completed=done, count=count, visible=done != total)

    @contextmanager
    def printing(self) -> Iterator[None]:
        self._done += 1
        is_last = self._done == self._total
        count = f"{self._done:,} of {self._total:,}" if self._total else f"{self._done:,}"
        self._progress.update(self._work, completed=self._done, count=count)
        if sys.stdout.isatty() or is_last:
            self.close()
        yield
        if not is_last:
            self._progress.start()

    def close(self) -> None:
        self._progress.live.stop()

    def _add(self, description: str, total: int | None) -> TaskID:
        task = self._progress.add_task(plain(description[:60]).plain, total=total, count="")
        self._progress.start()
        return task
