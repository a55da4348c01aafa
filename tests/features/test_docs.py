import runpy
from pathlib import Path


def test_the_feature_table_in_the_docs_is_the_registrys():
    script = runpy.run_path(str(Path(__file__).parents[2] / "scripts" / "list_features.py"))
    written = script["PAGE"].read_text(encoding="utf-8")
    assert written == script["render"](), "Run: python scripts/list_features.py"
