"""`export`: a search's prototypes as a bundle that `--model` serves."""

import argparse
import shlex
from pathlib import Path

from explain_news.bundle import SCORES, load_bundle, save_bundle
from explain_news_research.search.runs import load_run
from explain_news_research.training.export import export


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("run_folder", type=Path, metavar="RUN", help="the folder that `search` wrote")
    add("--score", required=True, choices=SCORES, help="the score that the table's labels are for")
    add("--out", required=True, type=Path, metavar="DIR", help="the bundle's folder")
    add(
        "--base",
        type=Path,
        metavar="DIR",
        help="the bundle that gives the other score (default: the shipped one)",
    )
    add("--clusters", type=int, choices=range(1, 51), metavar="K", help="prototypes (default: by silhouette)")


def run(args: argparse.Namespace) -> None:
    bundle = export(load_run(args.run_folder), args.score, load_bundle(args.base), args.clusters)
    committee = save_bundle(bundle, args.out).committees[args.score][0]
    print(
        f"The {args.score} score has {len(committee.prototypes)} prototypes on {len(committee.norms)} "
        f"features. Their AUC is {committee.auc:.3f} on the folds that chose them, which flatters it.\n"
        f"Try it: explain-news --example --model {shlex.quote(str(args.out))}"
    )
