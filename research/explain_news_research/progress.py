"""A progress bar that shows only in a terminal."""

from collections.abc import Iterable
from typing import TypeVar

from rich.console import Console
from rich.progress import track

T = TypeVar("T")


def tracked(steps: Iterable[T], description: str, total: int, show: bool) -> Iterable[T]:
    """The same steps, with a bar and the time left on standard error."""
    console = Console(stderr=True)
    hidden = not (show and total and console.is_terminal)
    return track(steps, description, total, console=console, transient=True, disable=hidden)
