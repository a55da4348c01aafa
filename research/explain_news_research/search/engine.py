"""Scores a plan's models in parallel."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property

import joblib
import numpy as np
from numpy.typing import NDArray

from explain_news.errors import ExplainNewsError
from explain_news_research.search.folds import assign_folds
from explain_news_research.search.plan import LARGEST_MODEL, UNUSED, Members, plan, plan_size
from explain_news_research.search.scorer import ROUNDS, Scorer
from explain_news_research.search.table import Table

# About a second of work, which is also what a killed search loses for each worker.
_ROWS_A_BATCH = 130_000
_LARGEST_BATCH = 64
SCHEDULER_SECONDS = 10
_RANGES = {"seed": (0, 2**31 - 1), "largest": (1, 30), "rounds": (5, 1000)}


@dataclass(frozen=True)
class Settings:
    """All that results depend on, besides the table. `models` None is the whole plan."""

    models: int | None = None
    seed: int = 0
    largest: int = LARGEST_MODEL
    rounds: int = ROUNDS

    def __post_init__(self) -> None:
        if self.models is not None and self.models < 1:
            raise ExplainNewsError(f"A search needs at least one model, not {self.models}.")
        for name, (least, most) in _RANGES.items():
            if not least <= (value := getattr(self, name)) <= most:
                raise ExplainNewsError(f"{name} must be from {least} to {most:,}, not {value}.")

    def scorer(self, table: Table) -> Scorer:
        return Scorer(table, assign_folds(table, self.seed), self.rounds)

    def plan(self, table: Table) -> Members:
        return plan(len(table.names), self.seed, self.models, self.largest)


@dataclass(frozen=True, eq=False)
class Run:
    """A search's table, settings and results. A model is known by its row number."""

    table: Table
    settings: Settings
    members: Members
    fold_aucs: NDArray[np.float64]

    @cached_property
    def auc(self) -> NDArray[np.float64]:
        return np.asarray(self.fold_aucs.mean(axis=1))

    @cached_property
    def mad(self) -> NDArray[np.float64]:
        """The mean absolute deviation of the folds' AUCs."""
        return np.asarray(np.abs(self.fold_aucs - self.auc[:, None]).mean(axis=1))

    @property
    def whole_plan(self) -> int:
        return plan_size(len(self.table.names), self.settings.largest)

    def describe(self) -> str:
        """What was searched, in a sentence."""
        table, scored = self.table, len(self.auc)
        part = "All" if scored == self.whole_plan else f"A seeded sample of {scored:,} of"
        folds = (
            "random folds" if table.groups is None else f"folds of {len(set(table.groups)):,} whole groups"
        )
        return (
            f"{part} {self.whole_plan:,} models over {len(table.names):,} features, "
            f"on {len(table.labels):,} rows ({table.labels.sum():,} labelled 1), in five {folds}."
        )

    def columns(self, model: int) -> list[int]:
        return sorted(column for column in self.members[model].tolist() if column != UNUSED)

    def features(self, model: int) -> list[str]:
        return list(self.table.names[self.columns(model)].tolist())

    def presence(self, models: NDArray[np.intp]) -> NDArray[np.bool_]:
        """Models by features: whether the model has the feature."""
        # UNUSED lands in a spare last column.
        present = np.zeros((len(models), len(self.table.names) + 1), bool)
        np.put_along_axis(present, self.members[models], True, axis=1)
        return present[:, :-1]

    def scorer(self) -> Scorer:
        """A scorer with this search's folds, for out-of-fold predictions."""
        return self.settings.scorer(self.table)


def search(table: Table, settings: Settings, *, jobs: int = -1) -> Run:
    """Plan and score in memory. `runs.search_to_folder` also saves and resumes."""
    members = settings.plan(table)
    batches = score_batches(settings.scorer(table), members, jobs)
    return Run(table, settings, members, np.concatenate(list(batches)))


def score_batches(scorer: Scorer, members: Members, jobs: int) -> Iterator[NDArray[np.float64]]:
    """The models' fold AUCs, in order, a batch at a time."""
    if not jobs:
        raise ExplainNewsError("jobs must be a number of workers, or -1 for every core.")
    size = min(max(_ROWS_A_BATCH // scorer.rows, 1), _LARGEST_BATCH)
    batches = (members[start : start + size] for start in range(0, len(members), size))
    parallel = joblib.Parallel(jobs, return_as="generator", batch_size=1)
    yield from parallel(joblib.delayed(scorer.fold_aucs)(batch) for batch in batches)


@contextmanager
def on_dask(scheduler: str) -> Iterator[None]:
    """Searches inside this block run on the workers of a Dask scheduler."""
    import distributed

    try:
        client = distributed.Client(scheduler, timeout=SCHEDULER_SECONDS)
    except (OSError, ValueError) as error:
        raise ExplainNewsError(f"No Dask scheduler answers at {scheduler}: {error}") from error
    with client, joblib.parallel_config(backend="dask"):
        try:
            client.wait_for_workers(1, timeout=60)
        except TimeoutError as error:
            raise ExplainNewsError(f"The scheduler at {scheduler} has no workers.") from error
        yield
