"""The calibration plot."""

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure

_BINS = np.linspace(0, 1, 6)
_FEWEST_IN_A_BIN = 10
_CORPORA = {"hyperpartisan": ("semeval2019",), "fake": ("fakenewsnet", "veritas", "recovery")}


def calibration_figure(scores: pd.DataFrame) -> Figure:
    figure = Figure((9, 4), layout="constrained")
    for axes, (name, corpora) in zip(figure.subplots(1, 2), _CORPORA.items(), strict=True):
        axes.plot([0, 1], [0, 1], ":", color="grey")
        for corpus, marker in zip(corpora, "os^", strict=False):
            _curve(axes, scores[scores.corpus == corpus], name, corpus, marker)
        axes.set(xlabel=f"{name.capitalize()} score", ylabel=f"Share that is {name}, at even odds")
        axes.legend(frameon=False)
    return figure


def _curve(axes: Axes, rows: pd.DataFrame, name: str, corpus: str, marker: str) -> None:
    weight = 1 / rows.groupby("label").label.transform("size")
    bins = rows.assign(weight=weight, positive=weight * rows.label).groupby(pd.cut(rows[name], _BINS))
    share = bins.positive.sum() / bins.weight.sum()
    is_filled = bins.size() >= _FEWEST_IN_A_BIN
    axes.plot(bins[name].mean()[is_filled], share[is_filled], marker=marker, label=corpus)
