"""From a CSV of articles to `explain-news --model`. The articles are made up to test the plumbing."""

import json
import random

import pandas as pd
import pytest
from made_up_pages import PARAGRAPHS
from research_fixtures import research  # noqa: F401

from explain_news.bundle import load_bundle
from explain_news_cli.main import main


def story(chance, shouts):
    text = " ".join(chance.sample(PARAGRAPHS, 4))
    return text.replace(".", "!", chance.randint(2, 6)) if shouts else text


@pytest.fixture
def table(research, tmp_path):  # noqa: F811
    chance = random.Random(0)
    rows = [
        {"text": story(chance, n % 2), "label": n % 2, "url": f"https://site{n % 11}.com/{n}"}
        for n in range(120)
    ]
    pd.DataFrame(rows).to_csv(tmp_path / "articles.csv", index=False)
    assert research("features", tmp_path / "articles.csv", "--out", tmp_path / "table.csv")[0] == 0
    return tmp_path / "table.csv"


@pytest.fixture
def search_and_export(research, tmp_path):  # noqa: F811
    def run(table):
        options = "--label", "label", "--group", "publisher", "--models", 200, "--jobs", 1
        assert research("search", table, *options, "--out", tmp_path / "run")[0] == 0
        return research("export", tmp_path / "run", "--score", "fake", "--out", tmp_path / "bundle")

    return run


def test_an_exported_search_is_what_the_terminal_serves(table, search_and_export, tmp_path, capsys):
    assert search_and_export(table)[0] == 0

    def verdict(shouts, *options):
        (tmp_path / "story.txt").write_text(story(random.Random(1), shouts))
        assert main([str(tmp_path / "story.txt"), "--json", *options]) == 0
        return json.loads(capsys.readouterr().out)

    loud, calm = (verdict(shouts, "--model", str(tmp_path / "bundle")) for shouts in (True, False))
    assert loud["fake"]["score"] > 0.5 > calm["fake"]["score"]
    assert loud["fake"]["reasons"][0]["feature"] in ("exclamations", "full_stops")
    assert loud["model"]["version"] == load_bundle(tmp_path / "bundle").version != load_bundle().version
    assert loud["hyperpartisan"] == verdict(True)["hyperpartisan"]


def test_a_prototype_that_needs_share_counts_is_refused_by_name(table, search_and_export, tmp_path):
    rows = pd.read_csv(table)[["label", "publisher", "words", "commas", "numbers"]]
    rows.assign(share_count=rows.label * 100 + rows.words % 7).to_csv(table, index=False)
    status, output = search_and_export(table)
    assert status == 1
    assert "prototype 1 needs share_count" in output
    assert not (tmp_path / "bundle").exists()
