"""A search on disk: its own copy of the table, its settings, and the scores so far."""

import csv
import json
import zipfile
from collections.abc import Callable
from dataclasses import asdict
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import xgboost
from numpy.typing import NDArray

from explain_news.atomic import replacing
from explain_news.errors import ExplainNewsError
from explain_news_research.search.engine import Run, Settings, score_batches
from explain_news_research.search.folds import FOLDS
from explain_news_research.search.plan import Members
from explain_news_research.search.scorer import BINS, tree_settings
from explain_news_research.search.table import SEPARATOR, Table
from explain_news_research.spreadsheet import as_text

FORMAT = 1
MODELS_FILE = "models.csv"
_MANIFEST = "run.json"
_INPUTS = "inputs.npz"
# One record of fold AUCs for each model, in the plan's order.
_SCORES = "scores.bin"
_RECORD = np.dtype(("<f8", FOLDS))


class _Inputs(NamedTuple):
    settings: Settings
    booster: dict[str, Any]
    table: Table
    members: Members


def search_to_folder(
    table: Table,
    settings: Settings,
    folder: Path,
    *,
    jobs: int = -1,
    on_progress: Callable[[int, int], None] = lambda done, total: None,
) -> Run:
    """Start the search in `folder`, or resume it there, and leave `models.csv`."""
    scorer = settings.scorer(table)
    if (folder / _MANIFEST).exists():
        members = _resume(folder, table, settings)
    else:
        members = _start(folder, table, settings)
    done = len(_read_scores(folder))
    on_progress(done, len(members))
    with (folder / _SCORES).open("r+b") as scores:
        # Writing by position covers a record cut short, and is harmless if two searches share the folder.
        scores.seek(done * _RECORD.itemsize)
        for batch in score_batches(scorer, members[done:], jobs):
            scores.write(batch.astype(_RECORD.base).tobytes())
            scores.flush()
            done += len(batch)
            on_progress(done, len(members))
    run = Run(table, settings, members, _read_scores(folder))
    _write_models(run, folder / MODELS_FILE)
    return run


def load_run(folder: Path, *, unfinished: bool = False) -> Run:
    """The search in `folder`. With `unfinished`, the models scored so far, a fair sample of the plan."""
    settings, _, table, members = _read_inputs(folder)
    scores = _read_scores(folder)
    if len(scores) < (1 if unfinished else len(members)):
        raise ExplainNewsError(
            f"The search in {folder} has scored {len(scores):,} of {len(members):,} models. "
            "Run the same search command again to finish it."
        )
    return Run(table, settings, members[: len(scores)], scores)


def _booster(settings: Settings) -> dict[str, Any]:
    return {"xgboost": xgboost.__version__, "bins": BINS, **tree_settings(settings.rounds)}


def _start(folder: Path, table: Table, settings: Settings) -> Members:
    for name in (MODELS_FILE, _SCORES):
        if (folder / name).exists() and (folder / name).stat().st_size:
            raise ExplainNewsError(f"{folder} already has a {name}, but no {_MANIFEST}. Name another folder.")
    members = settings.plan(table)
    folder.mkdir(parents=True, exist_ok=True)
    arrays = {name: array for name, array in vars(table).items() if array is not None}
    np.savez_compressed(folder / _INPUTS, members=members, **arrays)
    (folder / _SCORES).touch()
    manifest = {"format": FORMAT, "settings": asdict(settings), "booster": _booster(settings)}
    # Last: a folder without it is a search that never began.
    with replacing(folder / _MANIFEST) as draft:
        draft.write_text(json.dumps(manifest, indent=2), encoding="utf-8")
    return members


def _resume(folder: Path, table: Table, settings: Settings) -> Members:
    saved = _read_inputs(folder)
    before, now = asdict(saved.settings) | saved.booster, asdict(settings) | _booster(settings)
    changes = [
        f"{name} was {before.get(name)} and is now {value}".replace("None", "all")
        for name, value in now.items()
        if before.get(name) != value
    ]
    changes += [
        f"the table's {name} have changed"
        for name in ("names", "values", "labels", "groups", "weights", "monotone")
        if not np.array_equal(getattr(saved.table, name), getattr(table, name), equal_nan=name == "values")
    ]
    if changes:
        raise ExplainNewsError(
            f"{folder} holds a different search: {'; '.join(changes)}. "
            "Resume with the same data and settings, or name another folder."
        )
    return saved.members


def _read_inputs(folder: Path) -> _Inputs:
    if not (folder / _MANIFEST).is_file():
        raise ExplainNewsError(f"{folder} holds no search: it has no {_MANIFEST}.")
    try:
        manifest = json.loads((folder / _MANIFEST).read_bytes())
        if manifest["format"] != FORMAT:
            raise ExplainNewsError(
                f"The search in {folder} has format {manifest['format']}; this version reads format {FORMAT}."
            )
        with np.load(folder / _INPUTS) as stored:
            arrays = dict(stored)
        members = arrays.pop("members")
        if (folder / _SCORES).stat().st_size > len(members) * _RECORD.itemsize:
            raise ValueError("it has more scores than models")
        return _Inputs(Settings(**manifest["settings"]), dict(manifest["booster"]), Table(**arrays), members)
    except (ValueError, KeyError, TypeError, EOFError, zipfile.BadZipFile) as error:
        raise ExplainNewsError(f"The search in {folder} is damaged ({error}). Run it anew.") from error


def _read_scores(folder: Path) -> NDArray[np.float64]:
    stored = (folder / _SCORES).read_bytes()
    return np.frombuffer(stored, _RECORD, count=len(stored) // _RECORD.itemsize)


def _write_models(run: Run, path: Path) -> None:
    with replacing(path) as draft, draft.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file, lineterminator="\n")
        writer.writerow(["features", "auc", "mad"])
        for model in np.argsort(-run.auc, kind="stable").tolist():
            features = as_text(SEPARATOR.join(run.features(model)))
            writer.writerow([features, f"{run.auc[model]:.6f}", f"{run.mad[model]:.6f}"])
