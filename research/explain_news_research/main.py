"""The `explain-news-research` command: finds the subcommand, and imports only that."""

import argparse
import sys
from importlib import import_module

from explain_news.errors import ExplainNewsError

COMMANDS = {
    "corpora": "list the corpora, and download those that have a pinned origin",
    "features": "turn a corpus, or your own CSV or JSON Lines of articles, into a table of features",
    "search": "run the unbiased model search on a table",
    "report": "analyse a search, and write one self-contained HTML report",
    "export": "turn a search's prototypes into a bundle that --model serves",
    "reis": "reproduce Reis et al. 2019 (fake news)",
    "cruz": "reproduce Cruz et al. 2019 (hyperpartisan news)",
    "meta": "run Cruz et al.'s meta-learning on a table of systems' predictions",
    "train": "rebuild the shipped bundle from the corpora",
    "evaluate": "write a bundle's model card, and fail below the floors",
}


def main(argv: list[str] | None = None) -> int:
    arguments = sys.argv[1:] if argv is None else argv
    parser = argparse.ArgumentParser(
        prog="explain-news-research", description="Rerun and extend the studies."
    )
    commands = parser.add_subparsers(metavar="COMMAND", required=True)
    try:
        for name, summary in COMMANDS.items():
            subparser = commands.add_parser(name, help=summary, description=summary)
            if arguments[:1] == [name]:
                command = import_module(f"explain_news_research.commands.{name}")
                command.add_arguments(subparser)
                subparser.set_defaults(run=command.run)
        args = parser.parse_args(arguments)
        return int(args.run(args) or 0)
    except ModuleNotFoundError as error:
        return _fail(f"{error.name} is missing. Install the research extra: pip install '.[research]'")
    except (ExplainNewsError, OSError) as error:
        return _fail(str(error))
    except KeyboardInterrupt:
        return 130


def _fail(message: str) -> int:
    print(f"explain-news-research: {message}", file=sys.stderr)
    return 1
