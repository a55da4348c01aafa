"""The `explain-news` command. Nothing heavy is imported until the arguments are known to be good."""

import argparse
import io
import os
import sys

from explain_news import __version__
from explain_news.errors import ExplainNewsError
from explain_news_cli.process import dedicate

_DESCRIPTION = """\
Show how much a news article resembles hyperpartisan news and fake news, and
why, in its own words. It is scored on this machine. A score is not a fact check."""

_EPILOG = """\
a SOURCE is one of:
  example.com/story   a web address, with or without https://
  page.html           a saved page
  story.txt           an article's plain text
  -                   a page or a text on standard input
  rows.csv, .jsonl    a batch: each row has text (and perhaps title, url, id),
                      or only a url

examples:
  explain-news --example
  explain-news https://example.com/story
  explain-news saved.html --url https://example.com/story
  explain-news articles.csv --json > scores.jsonl

exit status: 0 all scored, 1 some not scored, 2 wrong usage"""


def main(argv: list[str] | None = None) -> int:
    """Without `argv` this is the command itself, and the process is its own."""
    args = _arguments(argv)
    if argv is None:
        dedicate()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        from explain_news_cli import commands

        if args.get_ratings:
            commands.get_ratings()
        return 0 if not args.sources or commands.explain(args) else 1
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # Python would complain again when it flushes standard output at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    except (ExplainNewsError, OSError) as error:
        print(f"explain-news: {error}", file=sys.stderr)
        return 1


def _arguments(argv: list[str] | None) -> argparse.Namespace:
    parser = _parser()
    args = parser.parse_intermixed_args(argv)
    if args.example:
        from explain_news.example import EXAMPLE_PAGE

        args.sources.insert(0, str(EXAMPLE_PAGE))
    if not args.sources and not args.get_ratings:
        parser.error("give a web address or a file, or try: explain-news --example")
    if args.sources.count("-") > 1:
        parser.error("standard input (-) can be read only once")
    if args.url is not None:
        from explain_news.publisher import host_of
        from explain_news.reading import is_address
        from explain_news_cli.sources import is_batch

        if len(args.sources) != 1 or is_address(args.sources[0]) or is_batch(args.sources[0]):
            parser.error("--url says where one saved page or text came from; give it exactly one, or -")
        if not (is_address(args.url) and host_of(args.url)):
            parser.error(f"--url needs a web address, not {args.url!r}")
    return args


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="explain-news",
        usage="%(prog)s SOURCE... [--json] [--url URL] [--top N] [--model DIR]\n"
        "       %(prog)s --example | --get-ratings | --help",
        description=_DESCRIPTION,
        epilog=_EPILOG,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("sources", nargs="*", metavar="SOURCE", help=argparse.SUPPRESS)
    views = parser.add_mutually_exclusive_group()
    for view, purpose in {
        "json": "print one JSON result a line, in input order",
        "table": "print one row an article (default for a batch)",
        "full": "print each article's reasons (default otherwise)",
    }.items():
        views.add_argument(f"--{view}", dest="view", action="store_const", const=view, help=purpose)
    parser.add_argument("--url", help="where a saved page or text came from; it is not fetched")
    parser.add_argument(
        "--top", type=_count, metavar="N", help="reasons for, and against, each score (default 3)"
    )
    parser.add_argument("--model", type=_folder, metavar="DIR", help="use this bundle, not the shipped one")
    parser.add_argument("--jobs", type=_count, metavar="N", help="cores for a large batch (default all)")
    parser.add_argument("--example", action="store_true", help="explain a fictional page that comes with it")
    parser.add_argument("--get-ratings", action="store_true", help="download public ratings of publishers")
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    return parser


def _count(text: str) -> int:
    if not text.isdecimal():
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number of 0 or more")
    return int(text)


def _folder(text: str) -> str:
    if not os.path.isdir(text):  # noqa: PTH112 (Path.is_dir raises on long names)
        raise argparse.ArgumentTypeError(f"{text!r} is not a folder")
    return text
