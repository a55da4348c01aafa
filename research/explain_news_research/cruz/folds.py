"""What is measured in one fold. The n-grams, like everything fitted, come from its training rows alone."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd
from sklearn.inspection import permutation_importance
from sklearn.model_selection import GridSearchCV, StratifiedKFold
from sklearn.pipeline import Pipeline
from sklearn.preprocessing import StandardScaler

from explain_news_research.corpora import Story
from explain_news_research.cruz.model import CLASSIFIERS, CruzFeatures, classifier
from explain_news_research.cruz.scores import Rows, Split, scores

Grid = Mapping[str, Sequence[Any]]

TREES = ("rf", "gbt")
_INNER_FOLDS = 3


@dataclass(frozen=True, eq=False)
class Fold:
    """The features and labels of the training rows and of the held-out ones."""

    names: list[str]
    train: np.ndarray
    train_labels: Rows
    test: np.ndarray
    test_labels: Rows

    @classmethod
    def of(cls, train: Sequence[Story], test: Sequence[Story]) -> "Fold":
        features = CruzFeatures()
        known = features.fit_transform(train)
        unseen = features.transform(test)
        return cls(list(known), known.to_numpy(), labels_of(train), unseen.to_numpy(), labels_of(test))

    @classmethod
    def of_split(cls, stories: Sequence[Story], split: Split) -> "Fold":
        train, test = ([stories[row] for row in rows] for rows in split)
        return cls.of(train, test)

    def fitted(self, name: str, seed: int) -> Any:
        return classifier(name, seed).fit(self.train, self.train_labels)


def labels_of(stories: Sequence[Story]) -> Rows:
    return np.array([story.label for story in stories], np.intp)


def held_out_scores(fold: Fold, seed: int) -> pd.DataFrame:
    """The four measures, one row a classifier."""
    rows = [scores(fold.test_labels, fold.fitted(name, seed).predict(fold.test)) for name in CLASSIFIERS]
    return pd.DataFrame(rows, pd.Index(CLASSIFIERS, name="model"))


def importances(fold: Fold, seed: int, shuffles: int) -> pd.DataFrame:
    """Each feature's share of the impurity decrease, and of held-out accuracy lost by shuffling it."""
    columns = {}
    for name in TREES:
        model = fold.fitted(name, seed)
        lost = permutation_importance(
            model, fold.test, fold.test_labels, n_repeats=shuffles, random_state=seed
        )
        columns["impurity", name] = model.feature_importances_
        columns["accuracy", name] = lost.importances_mean / model.score(fold.test, fold.test_labels)
    return pd.DataFrame(columns, fold.names)


def grid_search(fold: Fold, name: str, grid: Grid, seed: int) -> tuple[dict[str, float], pd.Series]:
    """The held-out scores of the setting that inner folds choose, and every setting's held-out accuracy."""
    model = Pipeline([("scaling", "passthrough"), ("model", classifier(name, seed))])
    settings = {f"model__{key}": list(values) for key, values in grid.items() if key != "scaled"}
    settings["scaling"] = [StandardScaler() if on else "passthrough" for on in grid.get("scaled", [False])]
    search = GridSearchCV(
        model, settings, cv=StratifiedKFold(_INNER_FOLDS, shuffle=True, random_state=seed), refit=False
    )
    search.fit(fold.train, fold.train_labels)
    held_out = {
        _described(setting): scores(
            fold.test_labels,
            model.set_params(**setting).fit(fold.train, fold.train_labels).predict(fold.test),
        )
        for setting in search.cv_results_["params"]
    }
    return held_out[_described(search.best_params_)], pd.DataFrame(held_out).loc["Accuracy"]


def _described(setting: Mapping[str, Any]) -> str:
    parts = [f"{key.removeprefix('model__')}={value}" for key, value in setting.items() if key != "scaling"]
    return ", ".join(parts if setting["scaling"] == "passthrough" else [*parts, "scaled"])
