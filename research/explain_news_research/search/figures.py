"""Our version of each of the paper's figures."""

import math
from collections.abc import Iterable

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from explain_news_research.search.analysis import GOOD_AUC, Analysis
from explain_news_research.search.model_map import ModelMap

_WIDTH = 10
_SHAP_ROWS = 3000
_NAME_LENGTH = 32


def auc_histogram(analysis: Analysis) -> Figure:
    figure, axes = _canvas(3.2)
    auc = analysis.run.auc
    axes.hist(auc, bins=np.linspace(auc.min() - 0.005, auc.max() + 0.005, 120).tolist())
    axes.axvline(auc[analysis.clusters.top].min(), color="tab:orange", label="start of the best tenth")
    axes.axvline(GOOD_AUC, color="black", linestyle=":", label=f"AUC {GOOD_AUC}")
    axes.set(xlabel="Mean AUC of five folds", ylabel="Models")
    axes.legend(frameon=False)
    return figure


def feature_curves(analysis: Analysis) -> Figure:
    figure = Figure((_WIDTH, 3.6), layout="constrained")
    for axes, column in zip(figure.subplots(1, 2), ("auc", "mad"), strict=True):
        ranked = analysis.features[column].dropna().sort_values(ascending=column == "mad")
        axes.plot(np.arange(len(ranked)) + 1, ranked, ".")
        axes.set(xlabel="Features, best first", ylabel=f"Mean {column.upper()} of the models that have it")
    return figure


def map_by_auc(analysis: Analysis, layout: ModelMap) -> Figure:
    figure, axes = _canvas(7)
    # The best are drawn last, on top.
    models, (x, y) = layout.models[::-1], layout.points[::-1].T
    auc = analysis.run.auc[models]
    steadiness = (auc + 1e-3) / (analysis.run.mad[models] + 1e-3)
    diameter = np.minimum(4.5 * steadiness / np.median(steadiness), 22)
    dots = axes.scatter(x, y, s=diameter**2, c=auc, cmap="plasma", alpha=0.8, linewidths=0)
    figure.colorbar(dots, label="AUC", shrink=0.6)
    axes.set_axis_off()
    return figure


def map_by_cluster(layout: ModelMap) -> Figure:
    figure, axes = _canvas(7)
    for cluster in np.unique(layout.cluster_of):
        x, y = layout.points[layout.cluster_of == cluster].T
        axes.scatter(x, y, s=16, color=f"C{cluster}", alpha=0.8, linewidths=0, label=str(cluster + 1))
    figure.legend(title="Cluster", loc="outside right center", frameon=False, markerscale=2)
    axes.set_axis_off()
    return figure


def ratio_bars(analysis: Analysis) -> Figure:
    shares = analysis.ratios.div(analysis.ratios.sum(axis=1), axis=0)
    figure, axes = _canvas(max(3, 1 + 0.4 * len(shares)))
    starts = shares.cumsum(axis=1) - shares
    bars = [axes.barh(shares.index, shares[name], left=starts[name])[0] for name in shares]
    axes.set(xlabel="Share of the cluster's ratios", ylabel="Cluster", yticks=shares.index, xlim=(0, 1))
    axes.invert_yaxis()
    figure.legend(bars, _labels(shares), loc="outside right center", frameon=False)
    return figure


def shap_summaries(analysis: Analysis, models: list[int]) -> Figure:
    """A panel a cluster, of each row's SHAP values from the fold that held it out."""
    import shap

    run, scorer = analysis.run, analysis.run.scorer()
    rows = np.random.default_rng(run.settings.seed).permutation(scorer.rows)[:_SHAP_ROWS]
    lines = math.ceil(len(models) / 2)
    height = 1.3 + 0.22 * max(len(run.columns(model)) for model in models)
    figure = Figure((1.2 * _WIDTH, lines * max(height, 2)), layout="constrained")
    for cluster, model in enumerate(models, 1):
        axes = figure.add_subplot(lines, min(len(models), 2), cluster)
        explanation = shap.Explanation(
            scorer.shap_values(run.members[model])[rows],
            data=run.table.values[rows][:, run.columns(model)],
            feature_names=_labels(run.features(model)),
        )
        shap.plots.beeswarm(explanation, max_display=None, ax=axes, plot_size=None, s=6, show=False)
        axes.set(title=f"Cluster {cluster}: AUC {run.auc[model]:.3f}", xlabel="SHAP value (log-odds)")
        axes.tick_params(labelsize=9)
    return figure


def _canvas(height: float) -> tuple[Figure, Axes]:
    figure = Figure((_WIDTH, height), layout="constrained")
    return figure, figure.subplots()


def _labels(names: Iterable[str]) -> list[str]:
    """Names that fit, and that Matplotlib doesn't take for formulas."""
    return [name[:_NAME_LENGTH].replace("$", r"\$") for name in names]
