"""`meta`: majority votes and a forest over many systems' predictions."""

import argparse
from pathlib import Path

from explain_news_research.cruz.meta import meta_learn, prototype_votes, read_votes
from explain_news_research.cruz.report import add_meta
from explain_news_research.page import Page
from explain_news_research.search.runs import load_run


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "source",
        type=Path,
        metavar="SOURCE",
        help="a CSV or JSON Lines table with a column of votes for each system (0 or 1, true or false, or "
        "probabilities); or a search's folder, whose prototypes vote out of fold",
    )
    parser.add_argument("--label", default="label", metavar="COLUMN", help="the truth (default: label)")
    parser.add_argument("--group", metavar="COLUMN", help="keep each value's rows in one fold")
    parser.add_argument("--test", type=Path, metavar="TABLE", help="score on this table, not in ten folds")
    parser.add_argument("--out", type=Path, metavar="DIR", help="also write a report with the best-n curve")
    parser.add_argument("--seed", type=int, default=0)


def run(args: argparse.Namespace) -> None:
    if args.source.is_dir():
        votes = prototype_votes(load_run(args.source))
    else:
        votes = read_votes(args.source, args.label, args.group)
    page = Page("Meta-learning")
    add_meta(page, meta_learn(votes, args.test and read_votes(args.test, args.label), seed=args.seed))
    page.show()
    if args.out:
        print(f"With the best-n curve: {page.write(args.out)}")
