"""The study's table, and its experiments beside the search."""

from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from explain_news_research.reis.extras import EXTRA_GROUPS
from explain_news_research.reis.features import POST_FEATURES, TEXT_FEATURES, study_groups
from explain_news_research.search.analysis import Analysis, analyse, records
from explain_news_research.search.engine import Run, Settings
from explain_news_research.search.plan import Members
from explain_news_research.search.table import Table, make_table

# Half the search's default. On this table the AUCs still follow the plain loop's: see benchmarks/.
STUDY_ROUNDS = 10
QUICK_MODELS = 5000
_BASELINES = {
    "The page alone": ["page"],
    "Engagement alone": POST_FEATURES["ENGA"],
    "Page, lean and engagement": ["page", "lean", *POST_FEATURES["ENGA"]],
    "Every text feature": TEXT_FEATURES,
}


@dataclass(frozen=True, eq=False)
class Study:
    """Make one with `analyse_study`."""

    posts: pd.DataFrame
    analysis: Analysis
    factual: pd.DataFrame

    def summary(self) -> dict[str, Any]:
        return {"factual_classifier": records(self.factual), **self.analysis.summary()}


def study_table(posts: pd.DataFrame, features: pd.DataFrame) -> Table:
    """The factual posts, in the paper's random folds."""
    factual = posts["label"].notna()
    groups = study_groups() | EXTRA_GROUPS
    return make_table(
        features[factual],
        posts["label"][factual],
        list(features),
        publishers=posts["page"][factual],
        families=[groups[name] for name in features],
    )


def analyse_study(
    run: Run, posts: pd.DataFrame, features: pd.DataFrame, *, k: int | None = None, jobs: int = -1
) -> Study:
    """`run` is a search of `study_table(posts, features)`."""
    names = run.table.names.tolist()
    baselines = {
        baseline: _one_model([names.index(name) for name in chosen])
        for baseline, chosen in {**_BASELINES, "Every feature": names}.items()
    }
    analysis = analyse(run, k=k, baselines=baselines, jobs=jobs)
    return Study(posts, analysis, factual_classifier(posts, features, run.settings))


def factual_classifier(posts: pd.DataFrame, features: pd.DataFrame, settings: Settings) -> pd.DataFrame:
    """The note in 3.1: how well non-factual posts are told from factual ones.

    Few non-factual posts link to an article, so a missing text gives much away.
    """
    has_text, is_non_factual = posts["story"].notna(), posts["label"].isna()
    experiments = {
        "All posts": features,
        "Posts with text": features[has_text],
        "A missing text alone": has_text.to_frame(),
    }
    rows = {}
    for name, chosen in experiments.items():
        table = make_table(chosen, is_non_factual[chosen.index], list(chosen))
        model = _one_model(list(range(len(table.names))))
        scored = Run(table, settings, model, settings.scorer(table).fold_aucs(model))
        rows[name] = (len(chosen), table.labels.sum(), scored.auc[0], scored.mad[0])
    columns = ["posts", "non_factual", "auc", "mad"]
    return pd.DataFrame.from_dict(rows, orient="index", columns=columns).rename_axis("experiment")


def _one_model(columns: list[int]) -> Members:
    return np.array([columns], np.int16)
