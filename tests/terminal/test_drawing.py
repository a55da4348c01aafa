import io
from dataclasses import replace

import pytest
from rich.cells import cell_len
from rich.console import Console

from explain_news.result import (
    Evidence,
    FakeScore,
    ModelInfo,
    NotScored,
    Rating,
    Reason,
    Score,
    ScoredArticle,
    Verdict,
)
from explain_news_cli.quotes import quotations
from explain_news_cli.verdict import draw_refusal, draw_verdict, reading_of

TEXT = "It is a scam. They lied to you!"
ARTICLE = ScoredArticle("https://riverside.example/a", "They lied", "riverside.example", 1234, TEXT)


def evidence(*quotes):
    starts = [TEXT.index(quote) for quote in quotes]
    return [Evidence("text", at, at + len(quote), quote) for at, quote in zip(starts, quotes, strict=True)]


REASONS = [
    Reason(
        "insults", "Insults", 2, 0, 1.5, "Insults: 2, where typical news has none.", evidence("It is a scam.")
    ),
    Reason("quotes", "Quoted speech", 1, 0, -0.5, "There is more of it than usual.", []),
]
SCORE = Score(0.83, "high", "What this band means.", -0.2, 0.8, 0.25, REASONS)
VERDICT = Verdict(
    article=ARTICLE,
    hyperpartisan=SCORE,
    fake=FakeScore(**{**vars(SCORE), "score": 0.1, "band": "low"}, text_score=0.31),
    ratings=[Rating("A rater", 2023, "mixed")],
    notices=["This is an opinion piece."],
    model=ModelInfo("1"),
)


def drawn(draw, *arguments, width=80, encoding="utf-8"):
    stream = io.TextIOWrapper(io.BytesIO(), encoding, write_through=True)
    draw(Console(file=stream, width=width, force_terminal=False), *arguments)
    return stream.buffer.getvalue().decode(encoding)


def test_a_verdict_shows_all_that_a_reader_needs():
    screen = " ".join(drawn(draw_verdict, VERDICT).split())
    for part in (
        "They lied riverside.example · 1,234 words",
        "0.83 high",
        "0.10 low",
        "What this band means.",
        "Without publisher ratings: 0.31.",
        "Raises the score +1.50 │██████ Insults: 2, where typical news has none. “It is a scam.”",
        "Lowers the score -0.50 ██│ Quoted speech: There is more of it than usual.",
        "A rater (2023): mixed",
        "This is an opinion piece.",
    ):
        assert part in screen


@pytest.mark.parametrize("width", [40, 60, 80, 100])
def test_lines_fit_the_width_without_trailing_spaces(width):
    wide = replace(VERDICT, article=replace(ARTICLE, title="市议会" * 40), notices=["x" * 200])
    screen = drawn(draw_verdict, wide, width=width)
    assert all(cell_len(line) <= width and line == line.rstrip() for line in screen.splitlines())
    assert screen.count("市") == 40


def test_an_ascii_terminal_gets_ascii_bars():
    assert "|######" in drawn(draw_verdict, VERDICT, encoding="ascii")


def test_markup_and_escape_codes_stay_text():
    hostile = "[bold red]x[/nope] :smile: \x1b]0;title\x07\x9b2J\u202e"
    reason = replace(REASONS[0], summary=hostile, evidence=[Evidence("text", 0, 1, hostile)])
    verdict = replace(
        VERDICT,
        article=replace(ARTICLE, title=hostile, publisher=hostile),
        hyperpartisan=replace(SCORE, reasons=[reason]),
        notices=[hostile],
    )
    screen = drawn(draw_verdict, verdict) + drawn(
        draw_refusal, NotScored(cause="blocked", message=hostile), hostile
    )
    assert screen.count("[bold red]x[/nope] :smile:") == 7
    assert screen.replace("\n", "").isprintable()


def test_rounding_never_shows_a_flagged_number_in_a_lower_band():
    assert reading_of(replace(SCORE, score=0.499, band="elevated")).plain == "0.49 elevated"


def test_a_long_passage_is_cut_around_the_word_that_the_summary_names():
    passage = f"{'before ' * 50}Scam{' after' * 50}"
    reason = replace(REASONS[0], summary='Insults: 1 ("scam").', evidence=[Evidence("text", 0, 1, passage)])
    (quote,) = quotations(reason, 2)
    assert (quote.plain[:8], quote.plain[-7:], len(quote) < 170) == ("“…before", "after…”", True)
    assert [quote.plain[span.start : span.end] for span in quote.spans] == ["Scam"]
