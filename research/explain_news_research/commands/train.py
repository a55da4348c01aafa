"""`explain-news-research train`: rebuild the shipped bundle from the corpora."""

import argparse
from dataclasses import replace
from pathlib import Path

from rich.console import Console

from explain_news.bundle import SHIPPED, Bundle, save_bundle
from explain_news_research.training.committees import band_rates
from explain_news_research.training.pipeline import Recipe, train
from explain_news_research.training.predict import predict
from explain_news_research.training.rows import Rows, checksums, load_rows


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--out", type=Path, default=SHIPPED, help="the folder (default: the shipped bundle's)"
    )
    parser.add_argument("--seed", type=int, default=Recipe.seed)
    parser.add_argument(
        "--models", type=int, default=Recipe.models, help="models in each of the four searches"
    )
    parser.add_argument("--jobs", type=int, default=-1, help="workers (default: one a core)")


def run(args: argparse.Namespace) -> None:
    console = Console(stderr=True)
    with console.status("Reading and encoding the corpora; the first time takes minutes"):
        rows = load_rows()
    with console.status("Fitting the signals and searching for prototypes"):
        bundle = _with_outside_miss_rates(train(rows, Recipe(args.seed, args.models), args.jobs), rows)
    bundle = save_bundle(replace(bundle, origin=bundle.origin | {"corpora": checksums()}), args.out)
    print(f"Wrote bundle {bundle.version} to {args.out}. Measure it with: explain-news-research evaluate")


def _with_outside_miss_rates(bundle: Bundle, rows: Rows) -> Bundle:
    """The training corpora's false stories are easy, so tell readers the miss rate on veritas's instead."""
    seen = rows.about.publisher[~rows.where("corpus in ('veritas', 'recovery')")]
    unseen = rows.where("corpus == 'veritas' and label == 1") & ~rows.about.publisher.isin(seen).to_numpy()
    scored = predict(bundle, rows.take(unseen))
    committees = []
    for committee, column in zip(bundle.committees["fake"], ("fake", "fake_plain"), strict=True):
        scores = scored[column].to_numpy()
        outside = band_rates(scores, scores, committee.elevated_from)
        rates = {band: replace(each, flagged=outside[band].flagged) for band, each in committee.rates.items()}
        committees.append(replace(committee, rates=rates))
    return replace(bundle, committees=bundle.committees | {"fake": committees})
