"""The terminal command: a cold start, --help, a slow fetch and a large batch."""

import json
import resource
import subprocess
import sys
import time
import warnings
from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path
from statistics import median

import joblib
from measuring import Row, Setup, megabytes, news, pages, seconds
from saved_pages import serving

from explain_news_research import corpora

_BASELINE = Path(__file__).with_name("baseline.py")
_SERVER_DELAY = 1.0


def cold(setup: Setup) -> Iterator[Row]:
    # The page of median size among those of a usual length.
    usual = [page for page in pages() if page.is_english and 450 < len(page.true_text.split()) < 650]
    page = sorted(usual, key=lambda page: len(page.html))[len(usual) // 2]
    (path := setup.scratch / "page.html").write_bytes(page.html)
    command = setup.script("explain-news")
    with serving([page], _SERVER_DELAY) as address:
        ours, plain, fetched = _medians(
            setup,
            [command, path],
            [sys.executable, _BASELINE, path, _baseline_model(setup)],
            [command, f"{address}/{page.name}"],
        )
    yield Row(
        "`explain-news page.html`, cold",
        f"{ours:.2f} s; the plain script {plain:.2f} s; **{plain / ours:.1f}x**",
        "2x",
        plain >= 2 * ours,
    )
    yield Row(
        f"The same from a server that takes {_SERVER_DELAY:g} s",
        f"{fetched:.2f} s; one after the other would be {ours + _SERVER_DELAY:.2f} s",
        "imports overlap the fetch",
        fetched < ours + _SERVER_DELAY - min(ours, _SERVER_DELAY) / 2,
    )


def usage(setup: Setup) -> Iterator[Row]:
    command = setup.script("explain-news")
    asked, mistyped = _medians(setup, [command, "--help"], [command, "--jsno"], statuses=(0, 2))
    measured = f"{asked:.2f} s, {mistyped:.2f} s"
    yield Row("`--help`, a mistyped option", measured, "0.15 s", max(asked, mistyped) <= 0.15)


def batch(setup: Setup) -> Iterator[Row]:
    count = setup.size(10_000, 400)
    path = setup.scratch / "batch.jsonl"
    path.write_text("".join(json.dumps(row) + "\n" for row in islice(cycle(news()), count)))
    cpu_before, start = _cpu_of_children(), time.perf_counter()
    times, memory = [], []
    with subprocess.Popen([setup.script("explain-news"), path, "--json"], stdout=subprocess.PIPE) as process:
        for number, _ in enumerate(process.stdout or (), 1):
            times.append(time.perf_counter() - start)
            if number in (count // 5, count - 50):
                memory.append(megabytes(process.pid))
    if len(times) != count:
        raise SystemExit(f"The batch gave {len(times)} results for {count} articles.")
    busy, cores = (_cpu_of_children() - cpu_before) / times[-1], joblib.cpu_count()
    yield Row(
        f"A batch of {count:,} articles",
        f"{count / times[-1]:.0f} a second, {busy:.1f} of {cores} cores busy; first result after "
        f"{times[0]:.1f} s; {memory[0]:.0f} MB a fifth of the way, {memory[1]:.0f} MB at the end",
        "every core, streamed, flat memory",
        busy > 0.85 * cores and times[0] < times[-1] / 4 and memory[1] < 1.1 * memory[0],
    )


def _medians(setup: Setup, *commands: list[str | Path], statuses: tuple[int, ...] = (0,)) -> list[float]:
    """The commands take turns, so that a change in load touches all. The first turn is not counted."""

    def timed(command: list[str | Path]) -> float:
        def run() -> None:
            finished = subprocess.run(command, capture_output=True, text=True, check=False)
            if finished.returncode not in statuses:
                raise SystemExit(f"{command} failed:\n{finished.stdout}{finished.stderr}")

        return seconds(run)

    turns = [list(map(timed, commands)) for _ in range(1 + setup.size(10, 2))]
    return [median(times) for times in zip(*turns[1:], strict=True)]


def _baseline_model(setup: Setup) -> Path:
    warnings.filterwarnings("ignore", "There is no easy words vocabulary")
    import baseline
    import xgboost

    stories = corpora.load("semeval2019")[:: setup.size(1, 8)]
    values = [baseline.features(story.article.text) for story in stories]
    model = xgboost.XGBClassifier().fit(values, [story.label for story in stories])
    model.save_model(path := setup.scratch / "baseline.json")
    return path


def _cpu_of_children() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime
