"""The two ways to read results: each in full, or a table that grows as they come."""

import sys
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import count

from rich.console import Console
from rich.text import Text

from explain_news.result import NotScored, Result
from explain_news_cli.screen import console_on, drawable, plain
from explain_news_cli.verdict import draw_refusal, draw_verdict, reading_of

_ID_CELLS = 8
_SCORE_CELLS = len("0.00 elevated  ")
_BANDS = ("high", "elevated", "low")
_CAVEAT = (
    "A score is resemblance to stories that were rated hyperpartisan or false. It is not a fact check, "
    "and a low one does not mean that a story is true. Add --full for the reasons."
)


@contextmanager
def full_view() -> Iterator[Callable[[Result, str], None]]:
    console = console_on(sys.stdout)
    shown = count()

    def show(result: Result, name: str) -> None:
        if next(shown):
            console.print("", Text(drawable(console, "━") * console.width), "", sep="\n")
        if isinstance(result, NotScored):
            draw_refusal(console, result, name)
        else:
            draw_verdict(console, result, name)

    yield show


@contextmanager
def table_view() -> Iterator[Callable[[Result, str], None]]:
    table = _Table(console_on(sys.stdout))
    yield table.add_row
    table.add_totals()


class _Table:
    """Its columns have fixed widths, so that no row has to be held back."""

    def __init__(self, console: Console) -> None:
        self._console = console
        self._rows = 0
        self._causes: Counter[str] = Counter()
        self._hyperpartisan: Counter[str] = Counter()
        self._fake: Counter[str] = Counter()

    def add_row(self, result: Result, name: str) -> None:
        if not self._rows:
            self._print_row(*(Text(title, "bold") for title in ("Row", "Hyperpartisan", "Fake", "Article")))
            self._print_rule()
        self._rows += 1
        # The end of an id is where it differs from the others.
        id = str(self._rows if result.id is None else result.id)
        id = id if len(id) < _ID_CELLS else drawable(self._console, "…") + id[2 - _ID_CELLS :]
        if isinstance(result, NotScored):
            cause = result.cause.replace("_", " ")
            self._causes[cause] += 1
            self._print_row(plain(id), Text("not scored"), Text(cause[: _SCORE_CELLS - 1]), plain(name))
            for line in plain(result.message, "dim").wrap(
                self._console, max(20, self._console.width - _ID_CELLS)
            ):
                line.rstrip()
                self._console.print(Text(" " * _ID_CELLS) + line)
        else:
            self._hyperpartisan[result.hyperpartisan.band] += 1
            self._fake[result.fake.band] += 1
            title = plain(result.article.title or result.article.text[:100])
            self._print_row(plain(id), reading_of(result.hyperpartisan), reading_of(result.fake), title)

    def add_totals(self) -> None:
        self._print_rule()
        scored = self._fake.total()
        self._console.print(f"Scored {scored:,} of {self._rows:,}.", style="bold")
        if self._causes:
            self._print_total("Not scored", self._causes.most_common())
        if scored:
            for name, bands in (("Hyperpartisan", self._hyperpartisan), ("Fake", self._fake)):
                self._print_total(name, [(band, bands[band]) for band in _BANDS])
            self._console.print(_CAVEAT, style="dim")

    def _print_total(self, name: str, counts: list[tuple[str, int]]) -> None:
        self._console.print(f"{name}: " + ", ".join(f"{number:,} {kind}" for kind, number in counts))

    def _print_row(self, id: Text, hyperpartisan: Text, fake: Text, article: Text) -> None:
        for cell, width in ((id, _ID_CELLS), (hyperpartisan, _SCORE_CELLS), (fake, _SCORE_CELLS)):
            cell.truncate(width, pad=True)
        row = Text.assemble(id, hyperpartisan, fake, article)
        row.truncate(self._console.width, overflow="crop" if self._console.options.ascii_only else "ellipsis")
        self._console.print(row)

    def _print_rule(self) -> None:
        self._console.print(drawable(self._console, "─") * self._console.width, style="dim")
