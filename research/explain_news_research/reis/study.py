"""The study's table and settings."""

import pandas as pd

from explain_news_research.reis.features import study_groups
from explain_news_research.search.table import Table, make_table

# Half the search's default. On this table the AUCs still follow the plain loop's: see benchmarks/.
STUDY_ROUNDS = 10


def study_table(posts: pd.DataFrame, features: pd.DataFrame) -> Table:
    """The factual posts, in the paper's random folds."""
    factual = posts["label"].notna()
    groups = study_groups()
    return make_table(
        features[factual],
        posts["label"][factual],
        list(features),
        publishers=posts["page"][factual],
        families=[groups[name] for name in features],
    )
