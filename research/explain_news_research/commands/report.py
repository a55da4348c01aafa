"""`report`: section 4 of Reis et al. for a search, as one HTML file."""

import argparse
from pathlib import Path

from explain_news.atomic import replacing
from explain_news.errors import ExplainNewsError
from explain_news_research.search.analysis import analyse
from explain_news_research.search.options import add_cluster_option, add_jobs_option, announce_analysis
from explain_news_research.search.report import SUMMARY_FILE, write_report
from explain_news_research.search.runs import load_run


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("folder", type=Path, metavar="DIR", help="the folder of a search")
    add("--out", type=Path, metavar="FILE.html", help="also save the page here")
    add("--unfinished", action="store_true", help="report on the models scored so far, a fair sample")
    add_cluster_option(parser)
    add_jobs_option(parser)


def run(args: argparse.Namespace) -> None:
    if args.out and (args.out.is_dir() or args.out.suffix.lower() not in (".html", ".htm")):
        raise ExplainNewsError(f"--out must name an HTML file, such as {args.out / 'report.html'}.")
    found = load_run(args.folder, unfinished=args.unfinished)
    announce_analysis(found)
    analysis = analyse(found, k=args.clusters, jobs=args.jobs)
    page = write_report(analysis, args.folder, f"Model search: {args.folder.resolve().name}")
    if args.out:
        with replacing(args.out) as scratch:
            scratch.write_bytes(page.read_bytes())
    print(f"Wrote {args.out or page}, which stands alone, and {args.folder / SUMMARY_FILE}.")
