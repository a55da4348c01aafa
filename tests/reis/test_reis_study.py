import json

import numpy as np
import pytest

from explain_news_research.corpora import buzzfeed_posts
from explain_news_research.main import main
from explain_news_research.reis.features import study_groups
from explain_news_research.search.runs import load_run


def test_the_study_has_172_features_in_ten_groups():
    groups = study_groups()
    assert len(groups) == 172
    assert set(groups.values()) == set("SYNT LEXI PSYC SEMA SUBJ BIAS CRED DOML ENGA TEMP".split())  # noqa: SIM905


def test_without_the_corpus_the_study_says_where_to_get_it(tmp_path, capsys):
    assert main(["reis", "--quick", "--out", str(tmp_path)]) == 1
    assert "The corpus buzzfeed is not in" in capsys.readouterr().err


def test_the_study_runs_on_the_real_posts(real_data, tmp_path, monkeypatch):
    monkeypatch.setenv("EXPLAIN_NEWS_DATA", str(real_data))
    extras, out = tmp_path / "extras.csv", tmp_path / "run"
    ids = buzzfeed_posts()["post_id"][:50]
    extras.write_text("post_id,ip\n" + "".join(f"{id},192.0.2.{n}\n" for n, id in enumerate(ids)))
    options = ["--models", "40", "--clusters", "1", "--jobs", "1", "--extras", str(extras)]
    assert main(["reis", "--out", str(out), *options]) == 0

    table = load_run(out).table
    assert (table.names.tolist(), table.labels.sum()) == ([*study_groups(), "ip"], 349)
    assert len(table.labels) == 2018
    assert (np.nanstd(table.values, axis=0) > 0).all()
    summary = json.loads((out / "summary.json").read_text())
    baselines = {row["models"]: row["searched"] for row in summary["held_out_publishers"]}
    assert baselines["The page alone"] == pytest.approx(0.845, abs=0.01)
    assert baselines["Page, lean and engagement"] == pytest.approx(0.874, abs=0.01)
    assert "Absent from this run: comment windows and rates; locations." in (out / "report.html").read_text()
