"""What the `search`, `report` and `reis` commands share."""

import argparse
import sys
from contextlib import nullcontext
from pathlib import Path

from explain_news_research.search.engine import Run, Settings, on_dask
from explain_news_research.search.optimism import nested_sample
from explain_news_research.search.progress import search_progress
from explain_news_research.search.runs import search_to_folder
from explain_news_research.search.table import Table


def add_search_options(parser: argparse.ArgumentParser, rounds: int) -> None:
    add = parser.add_argument
    add("--out", type=Path, required=True, metavar="DIR", help="the run's folder; a run found there resumes")
    add("--models", type=int, metavar="N", help="score a seeded sample of N models (default: the whole plan)")
    add("--seed", type=int, default=0, metavar="N", help="for the plan and the folds (default: 0)")
    add("--rounds", type=int, default=rounds, metavar="N", help=f"boosting rounds (default: {rounds})")
    add_jobs_option(parser)
    add("--scheduler", metavar="ADDRESS", help="run on this Dask scheduler, such as tcp://127.0.0.1:8786")


def add_jobs_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--jobs", type=int, default=-1, metavar="N", help="processes (default: one a core)")


def add_cluster_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--clusters", type=int, metavar="K", help="how many (default: chosen by silhouette)")


def search_as_asked(table: Table, settings: Settings, args: argparse.Namespace) -> Run:
    with on_dask(args.scheduler) if args.scheduler else nullcontext(), search_progress() as show:
        return search_to_folder(table, settings, args.out, jobs=args.jobs, on_progress=show)


def announce_analysis(run: Run) -> None:
    again = f"{nested_sample(run):,} of them are searched again for each fold"
    print(f"Analysing {len(run.auc):,} models. It can take minutes: {again}.", file=sys.stderr)
