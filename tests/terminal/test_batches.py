import json
import os
import signal
import subprocess
import sys
import time
from collections import Counter
from contextlib import ExitStack
from threading import Barrier

import pytest
from made_up_pages import HEADLINE, TEXT, article_page
from scripted_site import reply, serving

from explain_news_cli import hosts, pipeline
from explain_news_cli.main import main
from explain_news_cli.scorer import Scorer
from explain_news_cli.sources import Job, jobs_of


def batch_of(tmp_path, rows):
    path = tmp_path / "rows.jsonl"
    path.write_text("".join(f"{row if isinstance(row, str) else json.dumps(row)}\n" for row in rows))
    return str(path)


def scored(capsys, *arguments):
    status = main([*arguments, "--json"])
    return status, [json.loads(line) for line in capsys.readouterr().out.splitlines()]


def test_a_bad_row_does_not_stop_the_rest_here_or_on_workers(tmp_path, capsys):
    with serving(reply(article_page())) as site:
        rows = [
            {"id": 0, "text": TEXT, "title": HEADLINE, "url": f"{site.url}/unfetched"},
            "{not json",
            {"id": "b", "text": "Too short."},
            {"id": "c", "text": 7},
            {"id": "d", "url": "ftp://example.com/"},
            {"id": "e"},
            {"id": "f", "url": f"{site.url}/story"},
            {"id": "g", "text": article_page()},
        ]
        status, few = scored(capsys, batch_of(tmp_path, rows))
        assert len(site.requests) == 1
        times = pipeline.WORKERS_FROM // len(rows) + 1
        _, many = scored(capsys, batch_of(tmp_path, rows * times))
    assert status == 1
    assert [(result.get("id"), result.get("cause")) for result in few] == [
        (0, None),
        (None, "bad_input"),
        ("b", "too_short"),
        *((id, "bad_input") for id in "cde"),
        ("f", None),
        ("g", None),
    ]
    assert few[-1]["article"]["text"] == TEXT
    assert many[: len(rows)] == few
    assert [result.get("id") for result in many] == [result.get("id") for result in few] * times


def test_a_csv_gets_a_table_with_totals(tmp_path, capsys):
    text = TEXT.replace('"', '""')
    (path := tmp_path / "rows.csv").write_text(f'ID;Title;Text\na;[b]One\x1b[2J;"{text}"\nb;Two;Too short.\n')
    assert main([str(path)]) == 1
    table = capsys.readouterr().out
    first, second = table.splitlines()[2:4]
    assert (first[:2], first.endswith("[b]One")) == ("a ", True)
    assert second.split()[:5] == ["b", "not", "scored", "too", "short"]
    assert "Scored 1 of 2." in table


@pytest.mark.parametrize(
    ("content", "cause"), [("", "empty"), ("id,text\n", "no rows"), ("a,b\n1,2\n", "no column")]
)
def test_a_batch_without_articles_says_why(tmp_path, capsys, content, cause):
    (path := tmp_path / "rows.csv").write_text(content)
    status, (result,) = scored(capsys, str(path))
    assert (status, result["cause"], cause in result["message"]) == (1, "bad_input", True)


def test_a_fault_in_one_article_is_that_articles_alone():
    assert "ZeroDivisionError" in Scorer(None, 3).score(lambda: 1 / 0, "a").message


def test_results_come_before_the_batch_is_read_to_its_end(tmp_path):
    jobs = jobs_of([batch_of(tmp_path, [{"text": "Too short."}] * 1_000)], None, b"")
    results = pipeline.score_jobs(jobs, Scorer(None, 3), 1)
    next(results)
    results.close()
    assert len(list(jobs)) == 1_000 - pipeline.WINDOW


def test_hosts_are_fetched_together_and_each_two_at_a_time():
    all_busy, busy, busiest = Barrier(3 * hosts.MAX_FETCHES_PER_HOST, timeout=20), Counter(), Counter()

    def answer(head):
        host = head.partition("Host: ")[2].split()[0]
        busy[host] += 1
        busiest[host] = max(busiest[host], busy[host])
        all_busy.wait()
        busy[host] -= 1
        return reply(status=404)

    with ExitStack() as stack:
        sites = [stack.enter_context(serving(answer)) for _ in range(3)]
        jobs = [Job("", f"{site.url}/{number}") for site in sites for number in range(4)]
        results = list(pipeline.score_jobs(iter(jobs), Scorer(None, 3), None))
    assert all("404" in result.message for _, result in results)
    assert list(busiest.values()) == [hosts.MAX_FETCHES_PER_HOST] * 3


def test_a_public_host_rests_between_fetches(monkeypatch):
    monkeypatch.setattr(hosts, "is_local_host", lambda url: False)
    monkeypatch.setattr(hosts, "PAUSE_SECONDS", 0.2)
    fetcher, start = hosts.Fetcher(), time.monotonic()
    with serving(reply(status=404)) as site:
        for _ in range(hosts.MAX_FETCHES_PER_HOST + 1):
            fetcher.fetch(site.url, id)
    assert time.monotonic() - start >= hosts.PAUSE_SECONDS


@pytest.fixture
def in_the_foreground():
    """A shell's background job ignores Ctrl-C, and so would the programs that it starts."""
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, previous)


@pytest.mark.skipif(os.name != "posix", reason="sends POSIX signals")
@pytest.mark.usefixtures("in_the_foreground")
@pytest.mark.parametrize(("stop", "status"), [("Ctrl-C", 130), ("closed pipe", 141)])
def test_a_running_batch_stops_quietly_with_its_workers(tmp_path, stop, status):
    command = [
        sys.executable,
        "-m",
        "explain_news_cli",
        batch_of(tmp_path, [{"text": TEXT}] * 2_000),
        "--json",
    ]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, bufsize=0, start_new_session=True
    ) as process:
        assert json.loads(process.stdout.readline())["status"] == "scored"
        if stop == "Ctrl-C":
            os.killpg(process.pid, signal.SIGINT)
            assert all(map(json.loads, process.stdout.read().splitlines()))
        else:
            process.stdout.close()
        # Standard error ends only when the workers, which share it, have gone too.
        assert all(line.startswith(b"Downloading") for line in process.stderr.read().splitlines())
    assert process.returncode == status
