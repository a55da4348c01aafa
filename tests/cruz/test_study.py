"""The command from XML to report, on generated texts: this checks the wiring, not the accuracy."""

import random
import re

from explain_news_research.commands import cruz
from explain_news_research.cruz import folds, model
from explain_news_research.cruz.study import Effort

WORDS = ["mayor", "council", "budget", "bridge", "river", "school", "market", "harbour"]


def write_set(folder, size, label_of):
    """Odd articles shout."""
    folder.mkdir()
    choose = random.Random(size).choices
    texts = [" ".join(choose(WORDS[: 4 + id % 5], k=12 + id)).capitalize() + "." for id in range(size)]
    articles = (
        f'<article id="{id}">{text.upper() if id % 2 else text}</article>' for id, text in enumerate(texts)
    )
    truths = (
        f'<article id="{id}" hyperpartisan="{label_of(id)}" url="http://{id}.example"/>' for id in range(size)
    )
    paths = [folder / f"{kind}-training-byarticle.xml" for kind in ("articles", "ground-truth")]
    for path, elements in zip(paths, (articles, truths), strict=True):
        path.write_text(f"<articles>{''.join(elements)}</articles>")
    return paths


def small_classifier(name, seed):
    full = model.classifier(name, seed)
    return full if name == "svm" else full.set_params(n_estimators=3, max_features=None)


def test_the_study_runs_from_xml_to_one_report(research, tmp_path, monkeypatch):
    write_set(tmp_path / "semeval2019", 40, lambda id: id % 2 == 1)
    contrary = write_set(tmp_path / "test", 10, lambda id: id % 2 == 0)
    monkeypatch.setenv("EXPLAIN_NEWS_DATA", str(tmp_path))
    monkeypatch.setattr(folds, "classifier", small_classifier)
    monkeypatch.setattr(cruz, "QUICK", Effort(1, 1, 40, {"rf": {}, "gbt": {}, "svm": {"scaled": [True]}}))

    status, printed = research("cruz", "--quick", "--jobs", 1, "--test", *contrary, "--out", tmp_path / "out")

    assert status == 0, printed
    assert "RF 100.0 (76.3)" in printed
    assert "RF 0.0 (71.7)" in printed, "the test set's labels are the opposite of the training set's"
    assert "shuffled" in printed and "capital_freq capital_freq" in printed
    assert "42 systems are not available" in printed
    sources = re.findall(r'src="(.{14})', (tmp_path / "out/report.html").read_text(encoding="utf-8"))
    assert sources == ["data:image/png"] * 3


def test_without_the_corpus_it_says_where_to_get_it(research, tmp_path):
    status, printed = research("cruz", "--out", tmp_path / "out")
    assert status == 1 and "zenodo.org" in printed
