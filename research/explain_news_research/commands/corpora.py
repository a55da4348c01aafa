"""`corpora`: list the public sets, and download those that have a pinned origin."""

import argparse
from functools import partial

from rich.console import Console
from rich.progress import BarColumn, DownloadColumn, Progress, TaskID
from rich.text import Text

from explain_news import ratings
from explain_news.download import DownloadError
from explain_news.folders import data_folder
from explain_news_research.corpora import CATALOGUE

_RATINGS = "ratings"
_USES = {"train": "training", "evaluate": "evaluation only", "weak labels": "weak labels and false alarms"}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--download",
        nargs="*",
        metavar="NAME",
        type=str.lower,
        choices=[*CATALOGUE, _RATINGS],
        help="download these sets; with no name, all that have a pinned origin",
    )
    parser.epilog = f"The sets are kept in {data_folder()}. EXPLAIN_NEWS_DATA names another folder."


def run(args: argparse.Namespace) -> int:
    # Soft wrapping keeps addresses whole, so that they can be copied.
    console = Console(markup=False, highlight=False, soft_wrap=True)
    if args.download is None:
        _list(console)
        return 0
    pinned = [name for name, corpus in CATALOGUE.items() if any(file.url for file in corpus.files)]
    complete = True
    for name in args.download or [*pinned, _RATINGS]:
        try:
            _download(name)
        except DownloadError as error:
            console.print(f"{name}: {error}")
            complete = False
            continue
        if name == _RATINGS or CATALOGUE[name].is_present():
            console.print(f"{name}: present in {data_folder() / name}")
        else:
            rest = " and ".join(file.origin for file in CATALOGUE[name].files if not file.url)
            console.print(f"{name}: put the files of {rest} in {data_folder() / name}; they are not pinned.")
            complete = complete and not args.download
    return 0 if complete else 1


def _download(name: str) -> None:
    console = Console(stderr=True)
    columns = ("{task.description}", BarColumn(), DownloadColumn())
    with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as progress:
        report = partial(_advance, progress, progress.add_task(name, total=None))
        if name == _RATINGS:
            ratings.download_ratings(on_progress=report)
        else:
            CATALOGUE[name].download(on_progress=report)


def _advance(progress: Progress, task: TaskID, file: str, done: int, total: int) -> None:
    progress.update(task, description=file, completed=done, total=total or None)


def _list(console: Console) -> None:
    console.print(f"Each set has its own folder in {data_folder()}")
    for corpus in CATALOGUE.values():
        present = corpus.is_present()
        _heading(console, corpus.name, present, corpus.what)
        console.print(f"  Labelled by {corpus.credit}")
        console.print(f"  Licence: {corpus.licence}. Used for {_USES[corpus.use]}")
        console.print(f"  From {corpus.origin}" if present else f"  {corpus.how_to_get}")
    present = all((ratings.ratings_folder() / table.file).is_file() for table in ratings.TABLES)
    _heading(console, _RATINGS, present, "Three raters' tables of publishers")
    for table in ratings.TABLES:
        console.print(f"  {table.rater} ({table.year}). Licence: {table.licence}")
        console.print(f"    From https://github.com/{table.repository}")
    if not present:
        console.print(f"  Run `explain-news-research corpora --download {_RATINGS}`.")


def _heading(console: Console, name: str, present: bool, what: str) -> None:
    status = ("present", "green") if present else ("missing", "yellow")
    console.print(Text.assemble("\n", (name, "bold"), ": ", status, f"\n  {what}"))
