"""Models a second of the search engine and of the plain loop, on the same models, folds and cores.

    python benchmarks/search_speed.py [TABLE.csv --label COLUMN] [--models 300] [--jobs 1]

Without a table it takes the Reis study's. It fails below 5 times the loop's speed or a correlation of 0.99.
"""

import argparse
import sys
import time
from pathlib import Path

import numpy as np
from joblib import Parallel, delayed
from sklearn.model_selection import PredefinedSplit, cross_val_score
from xgboost import XGBClassifier

from explain_news_research.corpora import buzzfeed_posts
from explain_news_research.reis.features import study_features
from explain_news_research.reis.study import STUDY_ROUNDS, study_table
from explain_news_research.search.engine import Run, Settings, search
from explain_news_research.search.folds import assign_folds
from explain_news_research.search.scorer import ROUNDS
from explain_news_research.search.table_file import read_table

LEAST_RATIO, LEAST_CORRELATION = 5, 0.99


def plain_loop(run: Run, models: range, jobs: int) -> np.ndarray:
    table = run.table
    folds = PredefinedSplit(assign_folds(table, run.settings.seed))
    booster = XGBClassifier(max_depth=3, learning_rate=0.1, n_estimators=100, n_jobs=1)
    score = delayed(cross_val_score)
    tasks = (
        score(booster, table.values[:, run.columns(model)], table.labels, cv=folds, scoring="roc_auc")
        for model in models
    )
    return np.mean(Parallel(jobs)(tasks), axis=1)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("table", type=Path, nargs="?")
    parser.add_argument("--label", default="label")
    parser.add_argument("--models", type=int, default=300)
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--rounds", type=int, nargs="+", default=[STUDY_ROUNDS, ROUNDS])
    args = parser.parse_args()
    if args.table:
        table = read_table(args.table, args.label)
    else:
        posts = buzzfeed_posts()
        table = study_table(posts, study_features(posts))
    # With one job all the work is in this process, and its CPU time ignores whatever else is running.
    clock = time.process_time if args.jobs == 1 else time.perf_counter

    sample = search(table, Settings(args.models, rounds=STUDY_ROUNDS), jobs=args.jobs)
    models = range(len(sample.auc))
    plain_loop(sample, models[:4], args.jobs)
    start = clock()
    expected = plain_loop(sample, models, args.jobs)
    plain = clock() - start
    print(f"{sample.describe()} Jobs: {args.jobs}.\nPlain loop: {len(models) / plain:.1f} models a second")

    passed = True
    for rounds in args.rounds:
        start = clock()
        auc = search(table, Settings(args.models, rounds=rounds), jobs=args.jobs).auc
        spent = clock() - start
        correlation = np.corrcoef(auc, expected)[0, 1]
        print(
            f"{rounds} rounds: {len(models) / spent:.1f} models a second, "
            f"{plain / spent:.1f} times the loop; "
            f"correlation {correlation:.4f}, mean AUC difference {np.mean(auc - expected):+.4f}, "
            f"mean absolute {np.abs(auc - expected).mean():.4f}"
        )
        passed &= plain / spent >= LEAST_RATIO and correlation >= LEAST_CORRELATION
    return 0 if passed else 1


if __name__ == "__main__":
    sys.exit(main())
