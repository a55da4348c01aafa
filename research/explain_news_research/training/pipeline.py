"""Everything that is fitted or chosen, from rows to a bundle. The evaluation repeats it inside each fold."""

from dataclasses import asdict, dataclass

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import StratifiedGroupKFold

from explain_news.bands import ScoreName
from explain_news.bundle import Bundle
from explain_news.committee import Committee
from explain_news.features import REGISTRY
from explain_news.reputation import Reputation, distances
from explain_news.signals.registry import SIGNALS
from explain_news_research.search.clusters import find_clusters
from explain_news_research.search.engine import Settings, search
from explain_news_research.search.table import make_table
from explain_news_research.training.committees import Floats, Sample, Threshold, fit_committee
from explain_news_research.training.linear import SignalFitter, signal_table
from explain_news_research.training.mixes import FAKE, HYPERPARTISAN
from explain_news_research.training.pools import POOLS
from explain_news_research.training.rows import EVALUATION, Rows

FOLDS = 5
PROTOTYPES = 4
# Under the limits that the model card holds us to, since new publishers differ from these.
ORDINARY_FLAGGED: dict[ScoreName, float] = {"hyperpartisan": 0.09, "fake": 0.025}
# So that the trees learn that a missing headline says nothing.
_WITHOUT_HEADLINE = 0.1


@dataclass(frozen=True)
class Recipe:
    """`models` is the size of each of the four searches."""

    seed: int = 0
    models: int = 400


def train(rows: Rows, recipe: Recipe, jobs: int = -1) -> Bundle:
    rows = rows.take(~rows.about.corpus.isin(EVALUATION).to_numpy())
    folds = publisher_folds(rows, recipe.seed)
    fitter = SignalFitter(rows)
    signals = pd.DataFrame(np.nan, rows.about.index, list(SIGNALS))
    for fold in range(FOLDS):
        held_out = folds == fold
        signals[held_out] = signal_table(fitter.fit(~held_out), rows.take(held_out).passages).to_numpy()
    values = _drop_some_headlines(pd.concat([rows.named, signals], axis=1), recipe.seed)

    committees: dict[ScoreName, list[Committee]] = {}
    log_odds = {}
    for name, pool in POOLS.items():
        plain = {id: sign for id, sign in pool.items() if not (id in SIGNALS and SIGNALS[id].needs_encoder)}
        (best, log_odds[name]), (fallback, _) = (
            _search_committee(name, rows, values, each, folds, recipe, jobs) for each in (pool, plain)
        )
        committees[name] = [best, fallback]
    models = fitter.fit(np.ones(len(folds), bool))
    return Bundle(committees, models, _fit_reputation(rows, log_odds["fake"]), asdict(recipe))


def publisher_folds(rows: Rows, seed: int) -> NDArray[np.intp]:
    """Folds that never split a publisher, in any corpus, and that share each corpus's classes evenly."""
    strata = rows.about.groupby(["corpus", "label", "ordinary"], dropna=False).ngroup()
    splitter = StratifiedGroupKFold(FOLDS, shuffle=True, random_state=seed)
    folds = np.empty(len(strata), np.intp)
    for fold, (_, held_out) in enumerate(splitter.split(strata, strata, rows.about.publisher)):
        folds[held_out] = fold
    return folds


def _search_committee(
    name: ScoreName,
    rows: Rows,
    values: pd.DataFrame,
    pool: dict[str, int],
    folds: NDArray[np.intp],
    recipe: Recipe,
    jobs: int,
) -> tuple[Committee, Floats]:
    labels, weights = (FAKE if name == "fake" else HYPERPARTISAN).lesson(rows)
    taught = weights > 0
    groups = rows.about.publisher[taught]
    table = make_table(
        values.loc[taught, list(pool)],
        labels[taught],
        list(pool),
        groups=groups,
        weights=weights[taught],
        monotone=pool,
    )
    run = search(table, Settings(models=recipe.models, seed=recipe.seed), jobs=jobs)
    prototypes = [run.features(model) for model in find_clusters(run, PROTOTYPES).by_auc]
    # Short articles, and those of left and right outlets, are more easily taken for false ones.
    watched = rows.where("sound_news" if name == "fake" else "ordinary")
    threshold = Threshold(watched, ORDINARY_FLAGGED[name], at_even_odds=name == "hyperpartisan")
    nearness = "fake_subject" if "fake_tone" in pool else None
    signs = pool | ({nearness: 1} if nearness else {})
    sample = Sample(values[list(signs)], labels, weights, folds, signs, rows.where("ordinary"), nearness)
    return fit_committee(sample, prototypes, threshold, recipe.seed)


def _drop_some_headlines(values: pd.DataFrame, seed: int) -> pd.DataFrame:
    needs_headline = [id for id in values if (SIGNALS.get(id) or REGISTRY[id]).field == "title"]
    dropped = np.random.default_rng(seed).random(len(values)) < _WITHOUT_HEADLINE
    values.loc[dropped, [*needs_headline, "headline_support"]] = np.nan
    return values


def _fit_reputation(rows: Rows, log_odds: Floats) -> Reputation:
    """What ratings are worth beside the text, in the one corpus with both labels from many publishers."""
    used = rows.where("corpus == 'fakenewsnet' and reliability >= 0")
    labels, weights = (each[used] for each in FAKE.lesson(rows))
    terms = np.column_stack([log_odds[used], [distances(each) for each in rows.about.reliability[used]]])
    text, below, above = LogisticRegression(C=10).fit(terms, labels, weights).coef_[0].tolist()
    return Reputation(round(max(below / text, 0), 3), round(max(-above / text, 0), 3))
