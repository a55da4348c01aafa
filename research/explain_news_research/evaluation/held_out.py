"""Scores every row with a bundle that was trained from scratch without the row's publisher."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from explain_news.explainer import Explainer
from explain_news.result import HIGH_FROM
from explain_news_research.evaluation.baselines import baseline_scores
from explain_news_research.evaluation.edits import Row, deletion_effects, swap_effects
from explain_news_research.progress import tracked
from explain_news_research.training.pipeline import FOLDS, Recipe, publisher_folds, train
from explain_news_research.training.predict import predict
from explain_news_research.training.rows import EVALUATION, Mask, Rows

_EDITED_A_FOLD = 60


@dataclass(frozen=True, eq=False)
class HeldOut:
    """A row an article: its scores, and how they move when it is edited."""

    scores: pd.DataFrame
    swaps: pd.DataFrame
    deletions: pd.DataFrame


def score_held_out(rows: Rows, recipe: Recipe, jobs: int = -1) -> HeldOut:
    scores = []
    swaps: list[Row] = []
    deletions: list[Row] = []
    splits = _splits(rows, recipe.seed)
    for held_out in tracked(splits, "Training without each fold's publishers", len(splits), show=True):
        is_unrelated = ~rows.about.publisher.isin(rows.about.publisher[held_out]).to_numpy()
        training, testing = rows.take(is_unrelated), rows.take(held_out & rows.where("corpus != 'babe'"))
        bundle = train(training, recipe, jobs)
        scored = predict(bundle, testing).assign(**baseline_scores(training, testing, recipe.seed))
        scores.append(scored)

        explainer = Explainer(bundle)
        whole = scored.query("corpus != 'openings'").sample(frac=1, random_state=recipe.seed)
        swaps += swap_effects(explainer, (testing.articles[index] for index in whole.index), _EDITED_A_FOLD)
        for name in bundle.committees:
            flagged = whole.index[whole[name] >= HIGH_FROM][: _EDITED_A_FOLD // 2]
            deletions += deletion_effects(
                explainer, [testing.articles[index] for index in flagged], name, recipe.seed
            )
    return HeldOut(pd.concat(scores, ignore_index=True), pd.DataFrame(swaps), pd.DataFrame(deletions))


def _splits(rows: Rows, seed: int) -> list[Mask]:
    """Folds of the training corpora, then each evaluation corpus whole."""
    is_training = ~rows.about.corpus.isin(EVALUATION).to_numpy()
    folds = np.full(len(is_training), -1)
    folds[is_training] = publisher_folds(rows.take(is_training), seed)
    return [
        *(folds == fold for fold in range(FOLDS)),
        *(rows.where(f"corpus == '{name}'") for name in EVALUATION),
    ]
