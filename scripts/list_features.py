"""Writes docs/features.md from the registry: python scripts/list_features.py"""

from pathlib import Path

from explain_news.features import CRUZ_FEATURES, REGISTRY
from explain_news.features.feature import Feature

PAGE = Path(__file__).parent.parent / "docs" / "features.md"

_GROUPS = {
    "SYNT": "Language structure",
    "LEXI": "Lexical features",
    "PSYC": "Psycholinguistic cues",
    "SEMA": "Semantic structure",
    "SUBJ": "Subjectivity",
    "CRED": "The publisher's address",
}
_UNITS = {"rate": "per 1,000 words", "share": "share, 0 to 1"}
_INTRODUCTION = f"""# Features

<!-- Written by `python scripts/list_features.py` from the registry. -->

These {len(REGISTRY)} features need no training. They are declared in `explain_news/features/` and grouped
as in Reis et al. 2019. A † marks the nine of [Cruz et al.](cruz.md).
The model card says which ones the scores use.

```python
from explain_news.article import Article
from explain_news.features import measure

measure(Article.of(text, title, url), ["flesch", "exclamations"])
```

- A feature is NaN, never 0, where the body, headline or address that it needs is missing.
- *Quotes* says whether a reason can show the words behind the value.
- Features with the same *topic* are shown as one reason.
- LIWC and the Perspective API, which the paper used, are not free. Empath (Fast et al. 2016), VADER (Hutto
  and Gilbert 2014) and the model-written lists in `wordlists.toml` stand in for them.
- Readability comes from textstat, with syllables counted by pyphen. Parts of speech and sentiment come from
  TextBlob. Nothing is downloaded.

To add a feature, add it to its module's `FEATURES` and run `python scripts/list_features.py`.
`tests/features/` then checks its range, its offsets and its value on empty input."""


def render() -> str:
    lines = [_INTRODUCTION]
    for group in dict.fromkeys(feature.group for feature in REGISTRY.values()):
        lines += [f"\n## {_GROUPS[group]} ({group})\n", "| Id | What it measures | Unit | Quotes | Topic |"]
        lines += ["|---|---|---|---|---|", *(_row(each) for each in REGISTRY.values() if each.group == group)]
    return "\n".join(lines) + "\n"


def _row(feature: Feature) -> str:
    cells = (
        f"`{feature.id}`{' †' if feature.id in CRUZ_FEATURES else ''}",
        feature.label,
        _UNITS.get(feature.unit, feature.unit),
        "yes" if feature.find else "",
        feature.topic or "",
    )
    return f"| {' | '.join(cells)} |"


if __name__ == "__main__":
    PAGE.write_text(render(), encoding="utf-8")
