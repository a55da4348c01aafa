import shutil

import pytest
from drivers.servers import Site

from explain_news import Explainer
from explain_news.folders import cache_folder
from explain_news.notices import NO_ENCODER
from explain_news.signals.encoder import REPOSITORY, Encoder


@pytest.fixture
def hub(explainer, needs_encoder, tmp_path, monkeypatch):
    """A hub that has nothing, and a copy of the cache."""
    shutil.copytree(cache_folder() / "encoder", tmp_path / "encoder")
    monkeypatch.setenv("EXPLAIN_NEWS_CACHE", str(tmp_path))
    with Site() as site:
        monkeypatch.setenv("HF_ENDPOINT", site.url(""))
        yield site


def test_once_it_is_there_nothing_is_fetched(hub, explainer, rant):
    assert Explainer().explain(rant) == explainer.explain(rant)
    assert hub.paths_asked == []


def test_without_it_simpler_models_answer_with_a_notice(hub, tmp_path, rant, report):
    shutil.rmtree(tmp_path / "encoder")
    plain = Explainer()
    verdict = plain.explain(rant)
    assert any(notice.startswith(NO_ENCODER) and "404" in notice for notice in verdict.notices)
    assert verdict.hyperpartisan.band == "high"
    assert plain.explain(report).hyperpartisan.band == "low"


def test_a_damaged_copy_is_fetched_again_and_a_wrong_file_is_not_used(hub, tmp_path, rant):
    (model,) = (tmp_path / "encoder").glob("*.onnx")
    model.write_bytes(model.read_bytes()[:1000])
    hub.publish(f"/{REPOSITORY}/resolve/main/onnx/model_quantized.onnx", "Sign in to continue")
    assert any("checksum differs" in notice for notice in Explainer().explain(rant).notices)
    assert not list(model.parent.glob("*.part"))


def test_a_sentences_vector_does_not_depend_on_its_neighbours_or_on_threads(needs_encoder):
    sentence = "The council met on Monday."
    alone = Encoder(threads=1).start([sentence])()
    among = Encoder(threads=2).start(["word " * 900, sentence, "🙂"])()
    assert (among[1] == alone[0]).all()
    assert (among[0] != among[1]).any()
