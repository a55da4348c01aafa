"""Shows how far a search is, and the time left."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import timedelta

from rich.console import Console
from rich.progress import BarColumn, Progress, TimeRemainingColumn

_SECONDS_BETWEEN_LINES = 30


@contextmanager
def search_progress() -> Iterator[Callable[[int, int], None]]:
    """An `on_progress` for `search_to_folder`: a bar on a terminal, and a line now and then in a log."""
    console = Console(stderr=True, highlight=False)
    columns = ("{task.completed:,} of {task.total:,} models", BarColumn(), TimeRemainingColumn(), "left")
    bar = Progress(*columns, console=console, transient=True, speed_estimate_period=120)
    last_line = time.monotonic()

    def show(done: int, total: int) -> None:
        nonlocal last_line
        if not bar.tasks:
            if 0 < done < total:
                console.print(f"Resuming after {done:,} of {total:,} models.")
            bar.add_task("", total=total, completed=done)
            if console.is_terminal:
                bar.start()
        task = bar.tasks[0]
        bar.update(task.id, completed=done)
        is_due = time.monotonic() - last_line >= _SECONDS_BETWEEN_LINES
        if is_due and not console.is_terminal and task.time_remaining:
            console.print(f"{done:,} of {total:,} models, {timedelta(seconds=task.time_remaining)} left")
            last_line = time.monotonic()

    try:
        yield show
    except KeyboardInterrupt:
        console.print("Stopped. Run the same command to resume.")
        raise
    finally:
        if console.is_terminal:
            bar.stop()
