"""`features`: from articles to a table that `search` takes."""

import argparse
import shlex
from pathlib import Path

import pandas as pd

from explain_news.atomic import replacing
from explain_news.errors import ExplainNewsError
from explain_news.features import REGISTRY
from explain_news_research.corpora import ARTICLE_CORPORA, Story, load, load_file
from explain_news_research.corpora.cleaning import MIN_WORDS, is_long_enough
from explain_news_research.corpora.own import read_columns
from explain_news_research.feature_table import story_table
from explain_news_research.reis.extras import extra_features
from explain_news_research.spreadsheet import as_text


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
    parser.add_argument(
        "--mmdb", type=Path, metavar="FILE", help="a city database, to locate your column `ip`"
    )
    parser.add_argument("--jobs", type=int, default=-1, metavar="N", help="processes (default: one a core)")


def run(args: argparse.Namespace) -> None:
    if args.jobs == 0:
        raise ExplainNewsError("--jobs must be 1 or more.")
    if args.out.is_dir():
        raise ExplainNewsError(f"--out names a folder. Name a file, such as {args.out / 'table.csv'}.")
    everything = [story for source in args.sources for story in _read(source, args)]
    extras = _add_extras(everything, args)
    labelled = [story for story in everything if story.label is not None]
    stories = labelled or everything
    table = story_table(stories, [*args.keep, *extras], jobs=args.jobs, progress=True)
    undefined = [id for id in REGISTRY if table[id].isna().all()]
    _write(table.drop(columns=undefined), args.out)

    count = len(REGISTRY) - len(undefined) + len(args.keep) + len(extras)
    print(f"Wrote {len(stories):,} articles by {count} features to {args.out}.")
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


def _add_extras(stories: list[Story], args: argparse.Namespace) -> list[str]:
    """Put Reis et al.'s comment windows and location in `extra`, where a file has their columns."""
    tables = [read_columns(path, args.text) for path in map(Path, args.sources) if path.is_file()]
    if not args.mmdb and not any(table.find("comment_times") or table.find("ip") for table in tables):
        return []
    # Places are numbered within one file.
    if len(args.sources) > 1 or not tables:
        raise ExplainNewsError("`comment_times`, `ip` and --mmdb need all the articles in one file of yours.")
    extras = extra_features(tables[0], args.mmdb)
    for story, values in zip(stories, extras.to_numpy(), strict=True):
        story.extra.update(zip(extras, values, strict=True))
    return list(extras)


def _write(table: pd.DataFrame, path: Path) -> None:
    for name in ("id", "publisher"):
        table[name] = table[name].map(as_text, na_action="ignore")
    with replacing(path) as scratch:
        table.to_csv(scratch, index=False, header=list(map(as_text, table)))
