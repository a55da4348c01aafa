"""What the scores must beat, trained in the same folds on the articles that have their own labels."""

import numpy as np
from numpy.typing import NDArray
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline

from explain_news.article import Article
from explain_news_research.cruz import cruz_model
from explain_news_research.training.rows import Rows

# The rows that each score's baselines learn from, and those that they are tested on.
_CORPORA = {
    "hyperpartisan": ("corpus == 'semeval2019'", "corpus == 'semeval2019'"),
    "fake": (
        "corpus in ('fakenewsnet', 'buzzfeed', 'horne2017', 'golbeck2018') and label >= 0",
        "corpus in ('fakenewsnet', 'buzzfeed', 'veritas', 'recovery')",
    ),
}


def baseline_scores(training: Rows, testing: Rows, seed: int) -> dict[str, NDArray[np.float64]]:
    """Cruz et al.'s forest and a word-count model, for both scores; NaN where they weren't asked."""
    columns = {}
    for name, (learns_from, is_tested_on) in _CORPORA.items():
        taught, asked = training.take(training.where(learns_from)), testing.where(is_tested_on)
        words = make_pipeline(
            TfidfVectorizer(preprocessor=_lower_case, sublinear_tf=True, min_df=3),
            LogisticRegression(C=10, class_weight="balanced", max_iter=300),
        )
        for baseline, model in (("cruz", cruz_model("rf", seed=seed)), ("words", words)):
            column = columns[f"{name}_{baseline}"] = np.full(len(asked), np.nan)
            if asked.any():
                model.fit(taught.articles, taught.about.label.to_numpy(int))
                column[asked] = model.predict_proba(testing.take(asked).articles)[:, 1]
    return columns


def _lower_case(article: Article) -> str:
    return f"{article.title}\n{article.text}".lower()
