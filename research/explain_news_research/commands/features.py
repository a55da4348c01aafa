"""`features`: from articles to a table that `search` takes."""

import argparse
import re
import shlex
from pathlib import Path

import pandas as pd

from explain_news.atomic import replacing
from explain_news.errors import ExplainNewsError
from explain_news.features import REGISTRY
from explain_news_research.corpora import ARTICLE_CORPORA, Story, load, load_file
from explain_news_research.corpora.cleaning import MIN_WORDS, is_long_enough
from explain_news_research.feature_table import story_table

# A spreadsheet runs a cell that starts with one of these.
_FORMULA = re.compile(r"^(?=[=+\-@\t\r])")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "sources",
        nargs="+",
        metavar="SOURCE",
        help="a CSV or JSON Lines file with `text`, `label` and optionally `title`, `url`, `publisher` "
        f"and `id`; or a corpus: {', '.join(ARTICLE_CORPORA)}",
    )
    parser.add_argument("--out", type=Path, required=True, metavar="TABLE.csv", help="the table to write")
    parser.add_argument("--text", metavar="COLUMN", help="your column of article text")
    parser.add_argument("--label", metavar="COLUMN", help="your column of labels; 1 is fake or hyperpartisan")
    parser.add_argument("--publisher", metavar="COLUMN", help="your column of publishers; else from `url`")
    parser.add_argument(
        "--keep",
        action="append",
        default=[],
        metavar="COLUMN",
        help="a numeric column of yours to carry over",
    )
    parser.add_argument("--jobs", type=int, default=-1, metavar="N", help="processes (default: one a core)")


def run(args: argparse.Namespace) -> None:
    if args.jobs == 0:
        raise ExplainNewsError("--jobs must be 1 or more.")
    if args.out.is_dir():
        raise ExplainNewsError(f"--out names a folder. Name a file, such as {args.out / 'table.csv'}.")
    everything = [story for source in args.sources for story in _read(source, args)]
    labelled = [story for story in everything if story.label is not None]
    stories = labelled or everything
    table = story_table(stories, args.keep, jobs=args.jobs, progress=True)
    undefined = [id for id in REGISTRY if table[id].isna().all()]
    _write(table.drop(columns=undefined), args.out)

    print(f"Wrote {len(stories):,} articles by {len(REGISTRY) - len(undefined)} features to {args.out}.")
    notes = {
        "Left out for having no label": len(everything) - len(stories),
        "Features left out because no article has the headline or URL they need": len(undefined),
        f"Articles of under {MIN_WORDS} words": sum(not is_long_enough(story) for story in stories),
        "Repeated texts, which can leak between folds": len(stories) - len({s.article.text for s in stories}),
        "Articles with no known publisher": table["publisher"].isna().sum(),
    }
    print(*(f"{note}: {count:,}.\n" for note, count in notes.items() if count), sep="", end="")
    if not labelled:
        print("No article has a label, which a search needs. For a file, name their column with --label.")
        return
    positives = table["label"].sum()
    print(f"Label 1, read as fake or hyperpartisan: {positives:,}. Label 0: {len(table) - positives:,}.")
    group = " --group publisher" if table["publisher"].notna().any() else ""
    print(f"Next: explain-news-research search {shlex.quote(str(args.out))} --label label{group} --out DIR")


def _read(source: str, args: argparse.Namespace) -> list[Story]:
    path = Path(source)
    if source.lower() in ARTICLE_CORPORA and not path.is_file():
        if args.keep:
            raise ExplainNewsError(f"--keep takes columns of your own file, and {source} is a corpus.")
        return load(source.lower())
    if not path.exists():
        raise ExplainNewsError(f"{source} is neither a file nor a corpus ({', '.join(ARTICLE_CORPORA)}).")
    if args.out.exists() and args.out.samefile(path):
        raise ExplainNewsError(f"--out would overwrite the articles in {source}. Name another file.")
    return load_file(path, text=args.text, label=args.label, publisher=args.publisher, keep=args.keep)


def _write(table: pd.DataFrame, path: Path) -> None:
    for name in ("id", "publisher"):
        table[name] = table[name].map(lambda cell: _FORMULA.sub("'", cell), na_action="ignore")
    with replacing(path) as scratch:
        table.to_csv(scratch, index=False)
