"""The library, warm: an article of the usual length, and one ten times as long."""

import json
import subprocess
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from statistics import median

from measuring import Row, Setup, news, seconds

from explain_news import Explainer, Verdict
from explain_news.reading import read_text

_WORDS = 550
_TIMES_LONGER = 10


def text(setup: Setup) -> Iterator[Row]:
    if not setup.nela_env:
        raise SystemExit("The row 'text' needs --nela-env. Leave it out with --only.")
    explainer = Explainer()
    timer = [setup.nela_env / "bin" / "python", Path(__file__).with_name("nela_timer.py")]
    ours, theirs = [], []
    with subprocess.Popen(timer, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as nela:
        assert nela.stdin and nela.stdout
        for row in _usual()[: 3 + setup.size(100, 15)]:
            print(json.dumps(row["text"]), file=nela.stdin, flush=True)
            theirs.append(float(nela.stdout.readline()))
            ours.append(seconds(partial(_explain, explainer, row["text"], row["title"])))
    our_time, their_time = median(ours[3:]), median(theirs[3:])
    yield Row(
        f"Text to both explained scores, warm, {_WORDS} words",
        f"{our_time * 1e3:.0f} ms; nela-features {their_time * 1e3:.0f} ms; **{their_time / our_time:.1f}x**",
        "5x",
        their_time >= 5 * our_time,
    )


def long(setup: Setup) -> Iterator[Row]:
    explainer = Explainer()
    explainer.warm()
    texts = [row["text"] for row in _usual()[: 2 * _TIMES_LONGER * setup.size(10, 2)]]
    short, joined = texts[::2], texts[1::2]
    groups = [joined[start : start + _TIMES_LONGER] for start in range(0, len(joined), _TIMES_LONGER)]
    usual_time = median(seconds(partial(_explain, explainer, each)) for each in short)
    long_time = median(seconds(partial(_explain, explainer, "\n".join(group))) for group in groups)
    yield Row(
        f"An article of {_TIMES_LONGER * _WORDS:,} words",
        f"{long_time * 1e3:.0f} ms; {long_time / usual_time:.1f} times the usual article's",
        "at most 12 times",
        long_time <= 12 * usual_time,
    )

    def score(parts: list[str]) -> float:
        return _explain(explainer, "\n".join(parts)).hyperpartisan.score

    ranked = sorted(short, key=lambda each: score([each]))
    calm, heated = ranked[: _TIMES_LONGER // 2], ranked[-_TIMES_LONGER // 2 :]
    first, second = score(heated + calm), score(calm + heated)
    yield Row(
        "Its hyperpartisan score, heated half first or second",
        f"{first:.2f}, {second:.2f} (the halves alone: {score(heated):.2f} and {score(calm):.2f})",
        "the same",
        abs(first - second) <= 0.05,
    )


def _usual() -> list[dict[str, str]]:
    return [row for row in news() if abs(len(row["text"].split()) - _WORDS) <= 25]


def _explain(explainer: Explainer, text: str, title: str | None = None) -> Verdict:
    return explainer.explain(read_text(text, title))
