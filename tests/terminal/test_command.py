import io
import json
import subprocess
import sys

import pytest
from made_up_pages import HEADLINE, TEXT, article_page
from scripted_site import reply, serving

from explain_news import explain, ratings
from explain_news.download import DownloadError
from explain_news_cli.main import main


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    """Runs the command in a folder with a page and a text; gives its status, output and errors."""
    monkeypatch.chdir(tmp_path)
    (tmp_path / "page.html").write_text(article_page())
    (tmp_path / "story.txt").write_text(TEXT)

    def run(*arguments):
        try:
            status = main(list(arguments))
        except SystemExit as stop:
            status = stop.code
        return status, *capsys.readouterr()

    return run


def results(output):
    return [json.loads(line) for line in output.splitlines()]


def test_the_example_is_explained(run):
    status, output, _ = run("--example")
    assert status == 0
    assert output.startswith("They Sold Our Water")
    assert output.count("Resemblance to") == 2
    assert "\x1b" not in output


def test_every_kind_of_source_gives_one_line_in_order(run, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(TEXT.encode())))
    with serving(reply(article_page())) as site:
        address = site.url.removeprefix("http://")
        status, output, _ = run(address, "page.html", "--json", "missing.html", "story.txt", "-")
    fetched, page, missing, text, piped = results(output)
    assert (status, missing["cause"]) == (1, "bad_input")
    assert {result["article"]["text"] for result in (fetched, page, text, piped)} == {TEXT}
    assert fetched["article"]["url"] == site.url
    assert text == piped


def test_the_command_agrees_with_the_library_and_does_not_fetch_url(run):
    with serving(reply(status=500)) as site:
        status, output, _ = run("page.html", "--url", site.url, "--top", "1", "--json")
    assert (status, site.requests) == (0, [])
    assert results(output) == [explain(text=TEXT, title=HEADLINE, url=site.url, top=1).to_dict()]


@pytest.mark.parametrize(
    "arguments",
    [
        [],
        ["--jsno", "page.html"],
        ["page.html", "--top", "-1"],
        ["page.html", "--json", "--full"],
        ["page.html", "--model", "nowhere"],
        ["page.html", "story.txt", "--url", "example.com"],
        ["page.html", "--url", "not an address"],
        ["-", "-"],
    ],
)
def test_wrong_usage_is_status_two(run, arguments):
    status, output, errors = run(*arguments)
    assert (status, output) == (2, "")
    assert "explain-news: error:" in errors


def test_a_damaged_bundle_is_one_line(run, tmp_path):
    (tmp_path / "manifest.json").write_text("{")
    status, output, errors = run("page.html", "--json", "--model", str(tmp_path))
    assert (status, output, errors.count("\n")) == (1, "", 1)
    assert "bundle" in errors


def test_ratings_are_downloaded_with_progress_on_standard_error(run, monkeypatch, tmp_path):
    def download(on_progress):
        for done in (1, 2):
            on_progress("table.csv", done, 2_000_000)
        return tmp_path

    monkeypatch.setattr(ratings, "download_ratings", download)
    status, output, errors = run("--get-ratings")
    assert (status, output, errors.count("Downloading table.csv")) == (0, "", 1)


def test_a_failed_download_of_ratings_is_one_line(run, monkeypatch):
    def download(on_progress):
        raise DownloadError("No network.")

    monkeypatch.setattr(ratings, "download_ratings", download)
    assert run("--get-ratings") == (1, "", "explain-news: No network.\n")


@pytest.mark.parametrize("argument", ["--help", "--version", "--jsno", "mistyped"])
def test_help_and_mistakes_import_nothing_heavy(argument):
    command = [sys.executable, "-X", "importtime", "-m", "explain_news_cli", argument]
    report = subprocess.run(command, capture_output=True, text=True, check=False).stderr
    imported = {line.rpartition("|")[2].strip() for line in report.splitlines()}
    assert "explain_news_cli.main" in imported
    assert not imported & {"numpy", "lxml", "xgboost", "urllib3", "ftfy"}
