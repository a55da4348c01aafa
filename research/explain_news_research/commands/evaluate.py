"""`evaluate`: a bundle's model card, and a failure if a figure is past its limit."""

import argparse
from pathlib import Path

from explain_news.bundle import load_bundle
from explain_news.errors import ExplainNewsError
from explain_news_research.evaluation.card import model_card
from explain_news_research.evaluation.floors import headline_measures
from explain_news_research.evaluation.held_out import score_held_out
from explain_news_research.training.pipeline import Recipe
from explain_news_research.training.rows import checksums, load_rows


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--model", type=Path, metavar="DIR", help="a bundle that `train` wrote (default: the shipped one)")
    add("--out", type=Path, default=Path("docs/model-card.md"), help="the card (default: %(default)s)")
    add("--jobs", type=int, default=-1, help="workers (default: one a core)")


def run(args: argparse.Namespace) -> None:
    bundle = load_bundle(args.model)
    if "exported" in bundle.origin:
        raise ExplainNewsError("That bundle came from `export`, not `train`. `report` measures its search.")
    rows = load_rows()
    if changed := [name for name, sha256 in checksums().items() if sha256 != bundle.origin["corpora"][name]]:
        raise ExplainNewsError(
            f"The bundle was trained on another copy of {', '.join(changed)}. Train it again."
        )
    held_out = score_held_out(rows, Recipe(bundle.origin["seed"], bundle.origin["models"]), args.jobs)
    measures = headline_measures(held_out)
    card = model_card(bundle, held_out, measures)
    card.write_markdown(args.out)
    card.show()
    if missed := [measure.name for measure in measures if not measure.holds]:
        raise ExplainNewsError(f"Past the limit: {'; '.join(missed)}.")
