"""`search`: the unbiased model search on any table of numbers."""

import argparse
import shlex
import sys
from pathlib import Path

from explain_news_research.search.engine import Settings
from explain_news_research.search.options import add_search_options, search_as_asked
from explain_news_research.search.plan import LARGEST_MODEL
from explain_news_research.search.runs import MODELS_FILE
from explain_news_research.search.scorer import ROUNDS
from explain_news_research.search.table_file import read_table


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("table", type=Path, metavar="TABLE.csv", help="CSV or JSON Lines; each numeric column is a feature")
    add("--label", required=True, metavar="COLUMN", help="the column of labels, such as 1 and 0")
    add("--group", metavar="COLUMN", help="keep rows with the same value, such as a publisher, in one fold")
    add("--ignore", action="append", default=[], metavar="COLUMN", help="a column that is not a feature")
    add(
        "--largest",
        type=int,
        default=LARGEST_MODEL,
        metavar="N",
        help=f"most features in a model (default: {LARGEST_MODEL})",
    )
    add_search_options(parser, ROUNDS)


def run(args: argparse.Namespace) -> None:
    settings = Settings(args.models, args.seed, args.largest, args.rounds)
    table = read_table(args.table, args.label, group=args.group, ignore=args.ignore, on_notice=_notify)
    if table.groups is None and table.publishers is not None:
        _notify("Random folds let a model recognise a publisher. To prevent it, add --group publisher.")
    found = search_as_asked(table, settings, args)
    best = int(found.auc.argmax())
    print(found.describe())
    print(f"Best AUC {found.auc[best]:.3f} (MAD {found.mad[best]:.3f}): {', '.join(found.features(best))}")
    print(f"Every model is in {args.out / MODELS_FILE}.")
    print(f"Next: explain-news-research report {shlex.quote(str(args.out))}")


def _notify(notice: str) -> None:
    print(notice, file=sys.stderr)
