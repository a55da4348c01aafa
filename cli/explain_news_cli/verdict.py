"""Draw one result in full. Its sentences and their order come from the library."""

import re
from collections.abc import Iterator

from rich.console import Console, Group, RenderableType
from rich.padding import Padding
from rich.table import Column, Table
from rich.text import Text

from explain_news.result import HIGH_FROM, Band, FakeScore, NotScored, Reason, Score, Verdict
from explain_news_cli.quotes import quotations
from explain_news_cli.screen import BAND_COLOURS, drawable, plain

_INDENT = 2
_GAUGE_CELLS = 60
_BAR_CELLS = 6
# A reason this strong, in log-odds, fills its bar; so weak reasons look weak even when they lead.
_FULL_BAR = 1.0


def draw_verdict(console: Console, verdict: Verdict, untitled: str = "Untitled text") -> None:
    """Print what was scored, both gauges with their reasons, and any ratings and notices."""
    _print(console, list(_verdict(console, verdict, untitled)))


def draw_refusal(console: Console, refusal: NotScored, name: str) -> None:
    heading = Text.assemble((f"Not scored ({refusal.cause.replace('_', ' ')}): ", "bold"), plain(name))
    _print(console, [heading, _indented(plain(refusal.message))])


def _print(console: Console, parts: list[RenderableType]) -> None:
    # Rich pads cells to their width, which would leave trailing spaces in a file.
    for segments in console.render_lines(Group(*parts), pad=False):
        line = Text.assemble(*((segment.text, segment.style or "") for segment in segments))
        line.rstrip()
        console.print(line)


def _verdict(console: Console, verdict: Verdict, untitled: str) -> Iterator[RenderableType]:
    article = verdict.article
    yield plain(article.title or untitled, "bold")
    facts = filter(None, [article.publisher, f"{article.words:,} words"])
    yield plain(drawable(console, " · ").join(facts), "dim")
    for name, score in (("hyperpartisan news", verdict.hyperpartisan), ("fake news", verdict.fake)):
        yield from _heading(console, f"Resemblance to {name}")
        yield _indented(*_gauge(console, score), plain(score.meaning))
        if isinstance(score, FakeScore) and _shown(score.text_score) != _shown(score.score):
            yield _indented(Text(f"Without publisher ratings: {_shown(score.text_score)}."))
        yield from _reasons(console, score.reasons)
    ratings = [f"{rating.rater} ({rating.year}): {rating.says}" for rating in verdict.ratings]
    for heading, lines in (("What raters say of the publisher", ratings), ("Notices", verdict.notices)):
        if lines:
            yield from _heading(console, heading)
            items = Table.grid(Column(width=2), Column(overflow="fold"))
            for line in lines:
                items.add_row("-", plain(line))
            yield _indented(items)


def _heading(console: Console, title: str) -> Iterator[RenderableType]:
    yield ""
    yield Text.assemble(
        (f"{title} ", "bold"), (drawable(console, "─") * (console.width - len(title) - 1), "dim")
    )


def _indented(*parts: RenderableType) -> Padding:
    return Padding.indent(Group(*parts), _INDENT)


def reading_of(score: Score) -> Text:
    """The number and its band, such as `0.83 high`."""
    return Text(f"{_shown(score.score)} {score.band}", f"bold {BAND_COLOURS[score.band]}")


def _shown(score: float) -> str:
    # Rounding must not carry a score into the next band.
    return f"{min(score, 0.49) if score < HIGH_FROM else score:.2f}"


def _gauge(console: Console, score: Score) -> list[Text]:
    """A bar from 0 to 1, over a scale that marks where each band starts."""
    reading = reading_of(score)
    reading.align("left", len("0.00 elevated  "))
    cells = max(10, min(_GAUGE_CELLS, console.width - _INDENT - len(reading)))
    filled = max(1, round(score.score * cells))
    bar = Text.assemble(
        (drawable(console, "█") * filled, BAND_COLOURS[score.band]),
        (drawable(console, "░") * (cells - filled), "dim"),
    )
    scale = Text(" " * len(reading))
    ends: dict[Band, float] = {"low": score.elevated_from, "elevated": HIGH_FROM, "high": 1}
    for band, end in ends.items():
        width = len(reading) + round(end * cells) - len(scale)
        label = drawable(console, "│") + (band if len(band) < width else "")
        scale.append(label.ljust(width)[:width], BAND_COLOURS[band] if band == score.band else "dim")
    return [Text.assemble(reading, bar), scale]


def _reasons(console: Console, reasons: list[Reason]) -> Iterator[RenderableType]:
    full_bar = max([_FULL_BAR, *(abs(reason.shap) for reason in reasons)])
    # The side with the strongest reason comes first.
    for raises in dict.fromkeys(reason.shap > 0 for reason in reasons):
        rows = Table.grid(Column(no_wrap=True), Column(overflow="fold"))
        for reason in reasons:
            if (reason.shap > 0) == raises:
                words = _words(console, reason, passages=2 if reason is reasons[0] else 1)
                rows.add_row(_signed_bar(console, reason.shap, full_bar), words)
        yield ""
        yield _indented(Text("Raises the score" if raises else "Lowers the score", "bold"), rows)


def _signed_bar(console: Console, shap: float, full_bar: float) -> Text:
    bar = drawable(console, "█") * max(1, round(_BAR_CELLS * abs(shap) / full_bar))
    left, right = ("", bar) if shap > 0 else (bar, "")
    colour = BAND_COLOURS["high" if shap > 0 else "low"]
    return Text.assemble(
        (f"{shap:+.2f} {left:>{_BAR_CELLS}}", colour),
        (drawable(console, "│"), "dim"),
        (f"{right:<{_BAR_CELLS}} ", colour),
    )


def _words(console: Console, reason: Reason, passages: int) -> Group:
    summary = plain(reason.summary)
    if label := re.search(re.escape(reason.label), reason.summary, re.IGNORECASE):
        summary.stylize("bold", *label.span())
    else:
        summary = Text.assemble(plain(f"{reason.label}: ", "bold"), summary)
    quotes = quotations(reason, passages)
    for quote in quotes:
        quote.plain = drawable(console, quote.plain)
    return Group(summary, *quotes)
