"""`reis`: the whole study, from BuzzFeed's posts to a report."""

import argparse
from pathlib import Path

import pandas as pd

from explain_news.errors import ExplainNewsError
from explain_news_research.corpora import buzzfeed_posts
from explain_news_research.reis.extras import read_extras
from explain_news_research.reis.features import study_features
from explain_news_research.reis.paper import comparison_page, write_study
from explain_news_research.reis.study import QUICK_MODELS, STUDY_ROUNDS, analyse_study, study_table
from explain_news_research.search.engine import Settings
from explain_news_research.search.options import (
    add_cluster_option,
    add_search_options,
    announce_analysis,
    search_as_asked,
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--quick", action="store_true", help=f"the same as --models {QUICK_MODELS}")
    add_search_options(parser, STUDY_ROUNDS)
    add_cluster_option(parser)
    add(
        "--extras",
        type=Path,
        metavar="POSTS.csv",
        help="your own data by `post_id`: `published` with `comment_times`, or `ip`, or all three",
    )
    add("--mmdb", type=Path, metavar="FILE", help="a city database in MaxMind's format, to locate each `ip`")


def run(args: argparse.Namespace) -> None:
    if args.mmdb and not args.extras:
        raise ExplainNewsError("--mmdb needs --extras with an `ip` column: BuzzFeed's posts have no IPs.")
    models = QUICK_MODELS if args.quick and args.models is None else args.models
    settings = Settings(models, args.seed, rounds=args.rounds)
    posts = buzzfeed_posts()
    extras = read_extras(args.extras, posts["post_id"].tolist(), args.mmdb) if args.extras else None
    features = pd.concat([study_features(posts, jobs=args.jobs), extras], axis=1)
    found = search_as_asked(study_table(posts, features), settings, args)
    announce_analysis(found)
    study = analyse_study(found, posts, features, k=args.clusters, jobs=args.jobs)
    page = write_study(study, args.out)
    comparison_page(study).show()
    print(f"\nThe whole report is {page}.")
