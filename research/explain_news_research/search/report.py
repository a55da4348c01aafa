"""A search's findings in words, tables and figures."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from explain_news.atomic import replacing
from explain_news_research.page import Page
from explain_news_research.search import figures
from explain_news_research.search.analysis import GOOD_AUC, Analysis
from explain_news_research.search.optimism import FRESH_SPLITS, MOST_PUBLISHER_FOLDS, nested_sample
from explain_news_research.search.scorer import BINS, tree_settings

SUMMARY_FILE = "summary.json"
_FEATURES_SHOWN = 20
_AUC, _SHARE = "{:.3f}", "{:.0%}"


def write_report(analysis: Analysis, folder: Path, title: str = "Model search") -> Path:
    """Leave `report.html`, which stands alone, and `summary.json` in the folder."""
    page = Page(title)
    add_findings(page, analysis)
    write_summary(analysis.summary(), folder)
    return page.write(folder)


def write_summary(summary: Mapping[str, Any], folder: Path) -> None:
    with replacing(folder / SUMMARY_FILE) as scratch:
        scratch.write_text(json.dumps(summary, indent=1) + "\n", encoding="utf-8")


def add_findings(page: Page, analysis: Analysis) -> None:
    for add in (_search, _features, _best_models, _clusters, _prototypes, _publishers, _luck):
        add(page, analysis)


def _search(page: Page, analysis: Analysis) -> None:
    run, trees = analysis.run, tree_settings(analysis.run.settings.rounds)
    top = run.auc[analysis.clusters.top]
    page.heading("The search")
    page.text(
        f"{run.describe()} The median AUC is {np.median(run.auc):.3f}, and {np.mean(run.auc > GOOD_AUC):.1%} "
        f"of the models are above {GOOD_AUC}. The best tenth lie from {top.min():.3f} to {top.max():.3f}."
    )
    page.figure("auc", figures.auc_histogram(analysis), "Models by AUC")
    page.text(
        f"The method is that of Reis et al. (2019). They give no XGBoost settings, so these are ours: "
        f"{run.settings.rounds} rounds of depth {trees['max_depth']} at rate {trees['learning_rate']:.2f}, "
        f"L2 penalty {trees['reg_lambda']:.3g}, {BINS} bins, seed {run.settings.seed}."
    )


def _features(page: Page, analysis: Analysis) -> None:
    page.heading("Accuracy and variability of each feature")
    page.text(
        "A feature's AUC and MAD (the mean absolute deviation of the five folds) are the means over all "
        f"models that have it. Features above {GOOD_AUC}: {(analysis.features['auc'] > GOOD_AUC).sum()} "
        f"of {len(analysis.features)}."
    )
    page.figure("features", figures.feature_curves(analysis), "Features by AUC and by MAD")
    page.text(
        "The features that are commonest in the best tenth of the models follow. *Steady* and *unsteady* "
        f"are that tenth's own tenths of lowest and highest MAD. {SUMMARY_FILE} has every feature."
    )
    shown = analysis.features.nlargest(_FEATURES_SHOWN, "top")
    columns = {
        "feature": ("Feature", "{}"),
        **({} if analysis.run.table.families is None else {"group": ("Group", "{}")}),
        "auc": ("AUC", _AUC),
        "mad": ("MAD", "{:.4f}"),
        "top": ("Best tenth", _SHARE),
        "steady": ("Steady", _SHARE),
        "unsteady": ("Unsteady", _SHARE),
    }
    page.table(_formatted(shown, columns))


def _best_models(page: Page, analysis: Analysis) -> None:
    page.heading("The best tenth of the models")
    if not analysis.map:
        page.text("There are too few models to draw a map of them.")
        return
    page.text(
        f"Each dot is one of {len(analysis.map.models):,} of these {len(analysis.clusters.top):,} models, "
        "placed by t-SNE on its out-of-fold probabilities for the rows labelled 1. "
        "A larger dot varies less between folds."
    )
    page.figure("map-auc", figures.map_by_auc(analysis, analysis.map), "The best models, coloured by AUC")


def _clusters(page: Page, analysis: Analysis) -> None:
    clusters, sizes = analysis.clusters, np.bincount(analysis.clusters.cluster_of)
    page.heading("Clusters")
    chosen = f"K is {len(sizes)}"
    if clusters.silhouettes:
        tried = ", ".join(f"{k}: {score:.3f}" for k, score in clusters.silhouettes.items())
        chosen += f", which has the highest silhouette ({tried})"
    page.text(
        f"K-means groups the best tenth by which features they have. {chosen}. "
        "A silhouette near zero means that the clusters overlap heavily."
    )
    if layout := analysis.map:
        page.figure("map-clusters", figures.map_by_cluster(layout), "The same map, coloured by cluster")
        page.text(
            f"For {layout.cohesion:.0%} of the models on the map, the one that predicts most alike is in "
            f"the same cluster; chance would give {layout.chance_cohesion:.0%}."
        )
    page.text("How many times as often each type of feature occurs in a cluster as it would by chance:")
    ratios = analysis.ratios.map("{:.2f}".format)
    header = pd.DataFrame({"Cluster": ratios.index, "Models": [f"{size:,}" for size in sizes]}, ratios.index)
    page.table(pd.concat([header, ratios], axis=1))
    page.figure("ratios", figures.ratio_bars(analysis), "The same ratios, normalised in each cluster")


def _prototypes(page: Page, analysis: Analysis) -> None:
    rules = {
        "centroid": ("Prototypes nearest each centroid", analysis.clusters.by_centroid),
        "AUC": ("Prototypes with each cluster's best AUC", analysis.clusters.by_auc),
    }
    columns = {
        "cluster": ("Cluster", "{}"),
        "auc": ("AUC", _AUC),
        "mad": ("MAD", _AUC),
        "features": ("Features", "{}"),
    }
    for rule, (heading, models) in rules.items():
        chosen = analysis.prototypes[analysis.prototypes["by"] == rule]
        page.heading(heading)
        page.table(_formatted(chosen.assign(features=chosen["features"].map(", ".join)), columns))
        page.text(
            "A dot is a row, explained by the fold that held it out. To the right, the feature pushes "
            "towards label 1. Grey is a missing value."
        )
        page.figure(f"shap-{rule.lower()}", figures.shap_summaries(analysis, models), heading)


def _publishers(page: Page, analysis: Analysis) -> None:
    page.heading("On publishers that a model never saw")
    if analysis.publishers is None:
        page.text(
            "The table names no publishers. If rows share one, random folds let a model recognise it, and "
            "the AUCs above are too high. Add a column named `publisher`, or search with `--group`."
        )
        return
    page.text(
        f"Each publisher is held out in turn (in {MOST_PUBLISHER_FOLDS} folds where there are more). "
        "*Held out* ranks all those predictions together. It errs low, since holding out a publisher with "
        "many 1s lowers the scores that it gets. *Within* compares only rows of one publisher, so knowing "
        "the publisher is worth 0.5. The models were picked with every publisher's labels, which errs high."
    )
    columns = {"searched": "In the search's folds", "held_out": "Held out", "within": "Within"}
    page.table(_auc_table(analysis.publishers, columns))


def _luck(page: Page, analysis: Analysis) -> None:
    page.heading("The luck of picking")
    page.text(
        f"The best of {len(analysis.run.auc):,} models is partly the luckiest. *Fresh folds* scores the same "
        f"models on {FRESH_SPLITS} other splits of the same rows. The last two columns pick models on four "
        "folds and score them on the fifth, each fold in turn. *Repicked* uses the search's own scores, and "
        "still flatters, since those come from trees that saw the fifth fold. *Nested* searches "
        f"{nested_sample(analysis.run):,} of the models again without it. That is the AUC to expect on new "
        "rows like these, and errs low where it has fewer models to pick from."
    )
    columns = {
        "searched": "As searched",
        "fresh_folds": "Fresh folds",
        "repicked": "Repicked",
        "nested": "Nested",
    }
    page.table(_auc_table(analysis.luck, columns))


def _auc_table(frame: pd.DataFrame, headings: Mapping[str, str]) -> pd.DataFrame:
    columns = {name: (heading, _AUC) for name, heading in headings.items()}
    return _formatted(frame, {"models": ("Mean AUC of", "{}"), **columns})


def _formatted(frame: pd.DataFrame, columns: Mapping[str, tuple[str, str]]) -> pd.DataFrame:
    """`columns` gives the heading and the format of each column to show."""
    flat = frame.reset_index()
    return pd.DataFrame(
        {
            heading: ["n/a" if pd.isna(cell) else form.format(cell) for cell in flat[name]]
            for name, (heading, form) in columns.items()
        }
    )
