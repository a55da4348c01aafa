import json
import socket
import subprocess
import sys
import time
from dataclasses import replace

import numpy as np
import pytest
from made_up_tables import planted_frame, planted_table

from explain_news.errors import ExplainNewsError
from explain_news_research.main import main
from explain_news_research.search.engine import Settings, on_dask, search
from explain_news_research.search.runs import load_run, search_to_folder

SETTINGS = Settings(models=140, rounds=5)


@pytest.fixture(scope="module")
def table():
    return planted_table(noise=7)


@pytest.fixture(scope="module")
def expected(table):
    return search(table, SETTINGS, jobs=1).fold_aucs


def test_results_depend_on_the_seed_and_not_on_the_workers(table, expected):
    assert np.array_equal(search(table, SETTINGS, jobs=2).fold_aucs, expected)
    assert not np.array_equal(search(table, replace(SETTINGS, seed=1), jobs=1).fold_aucs, expected)


def test_dask_workers_do_the_work_and_agree(table, expected):
    from distributed import LocalCluster

    options = {"host": "127.0.0.1", "dashboard_address": None, "threads_per_worker": 1, "processes": True}
    with LocalCluster(n_workers=2, **options) as cluster:
        with on_dask(cluster.scheduler_address):
            assert np.array_equal(search(table, SETTINGS).fold_aucs, expected)
        assert cluster.scheduler.n_tasks >= 3


def test_a_scheduler_that_does_not_answer_is_named(monkeypatch):
    monkeypatch.setattr("explain_news_research.search.engine.SCHEDULER_SECONDS", 0.2)
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{silent.getsockname()[1]}"
        with pytest.raises(ExplainNewsError, match=address), on_dask(address):
            pass


def test_a_record_cut_short_is_scored_again_and_nothing_before_it(table, expected, tmp_path):
    search_to_folder(table, SETTINGS, tmp_path, jobs=1)
    scores = tmp_path / "scores.bin"
    scores.write_bytes(scores.read_bytes()[: 100 * 40 + 17])
    with pytest.raises(ExplainNewsError, match="100 of 140"):
        load_run(tmp_path)
    assert np.array_equal(load_run(tmp_path, unfinished=True).fold_aucs, expected[:100])
    seen = []
    search_to_folder(table, SETTINGS, tmp_path, jobs=1, on_progress=lambda done, _: seen.append(done))
    assert seen == [100, 140]
    assert np.array_equal(load_run(tmp_path).fold_aucs, expected)


def test_a_killed_search_resumes_to_the_same_file(tmp_path, capsys):
    planted_frame(noise=9).to_csv(tmp_path / "table.csv", index=False)
    command = ["search", str(tmp_path / "table.csv"), "--label", "label", "--jobs", "1", "--out"]
    killed, whole = tmp_path / "killed", tmp_path / "whole"
    script = "from explain_news_research.main import main; main()"
    with subprocess.Popen([sys.executable, "-c", script, *command, killed]) as process:
        while process.poll() is None and not any(path.stat().st_size for path in killed.glob("scores.bin")):
            time.sleep(0.01)
        process.kill()
    assert not (killed / "models.csv").exists()
    assert main([*command, str(killed)]) == 0
    assert "Resuming after" in capsys.readouterr().err
    assert main([*command, str(whole)]) == 0
    assert (killed / "models.csv").read_bytes() == (whole / "models.csv").read_bytes()


@pytest.fixture
def finished(table, tmp_path):
    search_to_folder(table, Settings(models=3), tmp_path, jobs=1)
    return tmp_path


@pytest.mark.parametrize(
    ("change", "settings", "cause"),
    [
        (lambda table: {}, Settings(models=3, seed=1), "seed was 0 and is now 1"),
        (lambda table: {}, Settings(), "models was 3 and is now all"),
        (lambda table: {}, Settings(models=3, rounds=10), "rounds was 20"),
        (lambda table: {"values": table.values + np.eye(150, 8)}, Settings(models=3), "values have changed"),
        (lambda table: {"labels": ~table.labels}, Settings(models=3), "labels have changed"),
        (lambda table: {"groups": (np.arange(150) % 10).astype(str)}, Settings(models=3), "groups have"),
    ],
)
def test_changed_data_or_settings_are_refused_and_nothing_is_lost(table, finished, change, settings, cause):
    before = {path: path.read_bytes() for path in finished.iterdir()}
    with pytest.raises(ExplainNewsError, match=cause):
        search_to_folder(replace(table, **change(table)), settings, finished, jobs=1)
    assert {path: path.read_bytes() for path in finished.iterdir()} == before


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("run.json", json.dumps({"format": 99}), "format 99"),
        ("run.json", json.dumps({"format": 1}), "damaged"),
        ("run.json", "{", "damaged"),
        ("inputs.npz", "", "damaged"),
        ("scores.bin", "0" * 4000, "damaged"),
    ],
    ids=lambda value: value[:14],
)
def test_a_damaged_or_newer_run_is_refused(finished, name, content, cause):
    (finished / name).write_text(content)
    with pytest.raises(ExplainNewsError, match=cause):
        load_run(finished)


def test_someone_elses_models_file_is_left_alone(table, tmp_path):
    (tmp_path / "models.csv").write_text("mine")
    with pytest.raises(ExplainNewsError, match="another folder"):
        search_to_folder(table, SETTINGS, tmp_path)
    assert (tmp_path / "models.csv").read_text() == "mine"
