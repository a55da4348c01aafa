import json
import shutil
from pathlib import Path

import pytest

from explain_news import BundleError, Explainer
from explain_news.bundle import MANIFEST, SHIPPED, load_bundle, save_bundle


@pytest.fixture
def copy(tmp_path):
    return shutil.copytree(SHIPPED, tmp_path / "bundle")


def test_the_model_card_belongs_to_the_shipped_bundle():
    card = (Path(__file__).parents[2] / "docs" / "model-card.md").read_text(encoding="utf-8")
    assert f"Bundle `{load_bundle().version}`" in card
    assert "MISSED" not in card


def test_a_saved_bundle_gives_the_same_scores_and_spares_other_files(explainer, rant, copy):
    (copy / "fake.notes.txt").write_text("mine")
    (copy / "fake.0123456789ab.ubj").write_text("of an earlier bundle")
    save_bundle(explainer.bundle, copy)
    assert Explainer(copy).explain(rant).fake == explainer.explain(rant).fake
    assert (copy / "fake.notes.txt").exists()
    assert not (copy / "fake.0123456789ab.ubj").exists()


@pytest.mark.parametrize("pattern", [MANIFEST, "fake.*.ubj", "loaded.*.npz"])
@pytest.mark.parametrize("damage", [Path.unlink, lambda path: path.write_bytes(path.read_bytes()[:200])])
def test_a_damaged_file_is_named(copy, pattern, damage):
    damage(path := next(copy.glob(pattern)))
    with pytest.raises(BundleError, match=path.name):
        load_bundle(copy)


@pytest.mark.parametrize(
    ("edit", "expected"),
    [
        (lambda manifest: manifest.update(format=2), "has format 2"),
        (lambda manifest: manifest.update(encoder="another"), "needs the encoder another"),
        (lambda manifest: manifest["committees"]["fake"][0]["norms"][0].update(id="shares"), "lacks: shares"),
        (lambda manifest: manifest["committees"]["fake"][0].update(slope=9), "was changed"),
        (lambda manifest: manifest.clear(), "can't be understood"),
    ],
)
def test_a_bundle_that_does_not_fit_is_refused_with_the_reason(copy, edit, expected):
    edit(manifest := json.loads((copy / MANIFEST).read_text()))
    (copy / MANIFEST).write_text(json.dumps(manifest))
    with pytest.raises(BundleError, match=expected):
        load_bundle(copy)
