import json
import re

import pandas as pd
import pytest
from made_up_tables import planted_frame

from explain_news_research.main import main
from explain_news_research.search.runs import load_run


@pytest.fixture
def run_search(tmp_path):
    def run(frame, *options, out="run", **csv_options):
        frame.to_csv(tmp_path / "table.csv", index=False, **csv_options)
        common = ["--label", "label", "--jobs", "1", "--rounds", "5", "--out", str(tmp_path / out)]
        return main(["search", str(tmp_path / "table.csv"), *common, *options])

    return run


def test_models_with_the_signal_come_first(run_search, tmp_path):
    assert run_search(planted_frame()) == 0
    models = pd.read_csv(tmp_path / "run/models.csv")
    assert list(models) == ["features", "auc", "mad"]
    assert len(models) == 5 + 10 * 4
    assert models["auc"].is_monotonic_decreasing
    has_signal = models["features"].str.split("|").map(lambda names: "signal" in names)
    assert models["auc"][has_signal].min() > 0.8 > models["auc"][~has_signal].max()


def test_a_european_spreadsheet_gives_the_same_models(run_search, tmp_path):
    frame = planted_frame()
    run_search(frame, "--group", "outlet")
    saved = frame.assign(
        label=frame["label"].map({1: "Fake", 0: "Real"}),
        outlet=frame["outlet"].where(frame.index < 70, frame["outlet"].str.upper()),
    ).rename(columns={"label": "Label"})
    run_search(saved, "--group", "Outlet", out="other", sep=";", decimal=",", encoding="utf-8-sig")
    assert (tmp_path / "other/models.csv").read_text() == (tmp_path / "run/models.csv").read_text()


def test_what_is_left_out_is_said(run_search, tmp_path, capsys):
    frame = planted_frame().assign(id=range(150), blank=None).astype({"label": object})
    frame.loc[3, "label"] = frame.loc[[5, 6], "outlet"] = None
    assert run_search(frame, "--ignore", "noise0", "--group", "outlet", "--models", "4") == 0
    said, run = capsys.readouterr().err, load_run(tmp_path / "run")
    assert "'id', 'blank'" in said
    assert "without a label are left out: 1, the first on line 5" in said
    assert run.table.names.tolist() == ["signal", "noise1", "noise2", "noise3"]
    assert (len(run.table.labels), len(set(run.table.groups)), len(run.auc)) == (149, 12, 4)


@pytest.mark.parametrize(
    ("change", "options", "cause"),
    [
        (lambda frame: frame.drop(columns="label"), [], "no column named 'label'"),
        (lambda frame: frame.assign(label=1), [], "label 0 is in 0"),
        (lambda frame: frame.assign(label=frame.index % 3), [], "is not a label"),
        (lambda frame: frame[["label", "outlet"]], [], "no numeric column"),
        (lambda frame: frame.assign(signal=["1O", *frame["signal"][1:]]), [], "line 2: '1O'"),
        (lambda frame: frame.rename(columns={"signal": "a|b"}), [], "Rename the column 'a|b'"),
        (lambda frame: frame.rename(columns={"signal": "a\x1b[2J"}), [], "control character"),
        (lambda frame: frame.assign(outlet=None), ["--group", "outlet"], "is empty"),
        (lambda frame: frame, ["--group", "site"], "no column named 'site'"),
        (lambda frame: frame, ["--models", "0"], "at least one model"),
        (lambda frame: frame, ["--seed", "-1"], "seed must be"),
        (lambda frame: frame, ["--jobs", "0"], "jobs must be"),
    ],
)
def test_bad_input_gets_its_cause(run_search, capsys, change, options, cause):
    assert run_search(change(planted_frame()), *options) == 1
    assert cause in capsys.readouterr().err


def test_the_report_stands_alone_and_names_stay_text(run_search, tmp_path):
    name = r"=1+<b>$\frac$"
    run_search(planted_frame(noise=5).rename(columns={"signal": name}), "--group", "outlet")
    assert (
        main(["report", str(tmp_path / "run"), "--clusters=2", "--jobs=1", f"--out={tmp_path}/r.html"]) == 0
    )
    page = (tmp_path / "r.html").read_text()
    assert [source[:15] for source in re.findall(r'(?:src|href)="([^"]*)', page)] == ["data:image/png;"] * 7
    assert "<b>" not in page
    assert r"=1+&lt;b&gt;$\frac$" in page
    assert not re.search(r"(?m)^\"?=", (tmp_path / "run/models.csv").read_text())
    summary = json.loads((tmp_path / "run/summary.json").read_text())
    assert (summary["features"][0]["feature"], summary["features"][0]["top"]) == (name, 1)
    assert summary["held_out_publishers"][0]["held_out"] > 0.8


def test_a_search_of_one_model_has_a_report(run_search, tmp_path):
    run_search(planted_frame(noise=0))
    assert main(["report", str(tmp_path / "run"), "--jobs=1"]) == 0
    assert "too few models" in (tmp_path / "run/report.html").read_text()
