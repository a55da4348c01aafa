"""`cruz`: reproduce Cruz et al. 2019 on SemEval's 645 articles."""

import argparse
from pathlib import Path

from explain_news.errors import ExplainNewsError
from explain_news_research.corpora import load, semeval
from explain_news_research.cruz.report import study_page
from explain_news_research.cruz.study import FULL, QUICK, run_study


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--out", type=Path, default=Path("runs/cruz"), metavar="DIR", help="default: runs/cruz"
    )
    parser.add_argument("--quick", action="store_true", help="one shuffle, a small grid and a small search")
    parser.add_argument(
        "--test",
        nargs=2,
        type=Path,
        metavar=("ARTICLES.xml", "TRUTH.xml"),
        help="also train on all 645 articles, and score this set in the task's XML",
    )
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int, default=-1, metavar="N", help="processes (default: one a core)")


def run(args: argparse.Namespace) -> None:
    if args.jobs == 0 or args.seed < 0:
        raise ExplainNewsError("--jobs must be 1 or more, and --seed 0 or more.")
    # What can go wrong does so before the minutes of work.
    test = semeval.parse(*map(Path.read_bytes, args.test)) if args.test else []
    stories = load("semeval2019")
    args.out.mkdir(parents=True, exist_ok=True)
    results = run_study(
        stories, test, QUICK if args.quick else FULL, seed=args.seed, jobs=args.jobs, progress=True
    )
    page = study_page(results)
    report = page.write(args.out)
    page.show()
    print(f"With the figures: {report}")
