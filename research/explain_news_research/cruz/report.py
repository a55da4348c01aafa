"""The study's tables and figures, with each of the paper's numbers beside ours."""

from collections.abc import Mapping, Sequence

import pandas as pd
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

from explain_news_research.cruz import paper
from explain_news_research.cruz.folds import TREES
from explain_news_research.cruz.meta import MetaResults
from explain_news_research.cruz.model import CLASSIFIERS
from explain_news_research.cruz.scores import MEASURES
from explain_news_research.cruz.study import CruzResults
from explain_news_research.page import Page, literal

_PLOTTED = 20
_TOP = 10
_IMPORTANCES = {"impurity": "Mean impurity decrease", "accuracy": "Relative accuracy decrease when shuffled"}


def study_page(results: CruzResults) -> Page:
    page = Page("Cruz et al. 2019: hyperpartisan news")
    page.text(
        f"{results.articles} articles, {results.hyperpartisan} of them hyperpartisan; seed {results.seed}. "
        "Scores are in per cent, and the paper's numbers stand in brackets."
    )
    _add_validation(page, results)
    _add_test(page, results)
    _add_importances(page, results)
    _add_class_means(page, results)
    page.heading("Meta-learning (Table 3, Figure 3)")
    add_meta(page, results.meta)
    return page


def add_meta(page: Page, results: MetaResults) -> None:
    votes, curve = results.votes, results.curve
    if votes.from_prototypes:
        page.text(
            "The task's 42 systems are not available. These votes are the out-of-fold predictions of "
            f"{len(curve)} prototypes of a model search. The prototypes were picked by their AUC on these "
            "same articles, so the scores are somewhat optimistic."
        )
    else:
        page.text(f"Systems: {literal(', '.join(votes.systems))}.")
    held_out = f"ten folds{' by group' if votes.groups else ''} of {len(votes.labels):,} articles"
    page.text(
        f"Scored on {f'a test table of {results.test_rows:,} articles' if results.test_rows else held_out}. "
        "The ranking, n and the forest come from the training rows alone. In brackets: the paper's scores, "
        "on the task's own systems and test set."
    )
    page.table(_beside(results.scores, paper.META, "Method"))
    page.text(
        f"On the rows that ranked the systems, the vote of the best {curve.idxmax()} does best, with "
        f"{curve.max():.1f} (the paper: the best {paper.BEST_N})."
    )
    page.figure("best-n", _curve_figure(curve), "Accuracy of the majority vote of the best n systems")


def _add_validation(page: Page, results: CruzResults) -> None:
    page.heading("Ten-fold cross-validation (Table 1)")
    page.text(f"With the paper's settings, in shuffled folds (shuffles: {results.effort.repeats}).")
    page.table(_beside(results.shuffled, paper.CROSS_VALIDATION))
    page.text("Accuracy under other folds. The authors' code takes the articles in file order.")
    accuracy = {
        "SD between shuffles": results.spread.dropna(),
        "In file order": results.in_order["Accuracy"],
        "By publisher": results.by_publisher["Accuracy"],
    }
    page.table(_beside(pd.DataFrame(accuracy, results.shuffled.index).dropna(axis=1), {}))
    page.heading("Our grid search")
    page.text("In the first shuffle's folds, with the setting chosen by three folds inside each.")
    page.table(_beside(results.tuned[list(MEASURES)], {}))
    page.text("The paper chose its settings on the folds that it reports. Doing so with our grid gives:")
    hindsight = _beside(results.tuned[["Best accuracy"]], {})
    page.table(hindsight.assign(Setting=results.tuned["Setting"].to_numpy()))


def _add_test(page: Page, results: CruzResults) -> None:
    page.heading("Test set (Table 1)")
    if results.test is None:
        page.text("Not run: the official set is held back. `--test ARTICLES.xml TRUTH.xml` scores one.")
    else:
        page.text(f"{results.test_articles:,} articles. The paper's numbers are for the official test set.")
    page.table(
        _beside(pd.DataFrame(columns=MEASURES) if results.test is None else results.test, paper.OFFICIAL_TEST)
    )


def _add_importances(page: Page, results: CruzResults) -> None:
    page.heading("Feature importance (Figures 1 and 2)")
    page.text("The paper has `num_sentences` and `capital_freq` first on both measures. Our first five:")
    ranked = {kind: _ranked(results, kind) for kind in _IMPORTANCES}
    page.table(pd.DataFrame({_IMPORTANCES[kind]: table.index[:5] for kind, table in ranked.items()}))
    for kind, table in ranked.items():
        page.figure(kind, _importance_figure(table[:_PLOTTED], _IMPORTANCES[kind]), _IMPORTANCES[kind])


def _add_class_means(page: Page, results: CruzResults) -> None:
    page.heading("Means by class (Table 2)")
    ours = list(_ranked(results, "impurity").index[:_TOP])
    page.text(
        "H is hyperpartisan and M mainstream; predictions are the forest's, out of fold. The rows are the "
        f"paper's top ten by impurity and ours; {len(set(ours) & set(paper.CLASS_MEANS))} are in both."
    )
    names = [name for name in dict.fromkeys([*paper.CLASS_MEANS, *ours]) if name in results.class_means.index]
    page.table(_beside(results.class_means.loc[names], paper.CLASS_MEANS, "Feature", in_per_cent=False))


def _ranked(results: CruzResults, kind: str) -> pd.DataFrame:
    table = results.importance[kind][list(TREES)]
    return table.loc[table.mean(axis=1).sort_values(ascending=False).index]


def _beside(
    ours: pd.DataFrame, theirs: Mapping[str, Sequence[float]], title: str = "Model", in_per_cent: bool = True
) -> pd.DataFrame:
    """Cells such as `76.1 (76.3)`; a row that only one side has shows only that side."""

    def shown(value: float) -> str:
        if in_per_cent:
            return f"{value:.1f}"
        return f"{value:,.0f}" if value >= 100 else f"{value:.3f}" if value < 0.1 else f"{value:#.3g}"

    def cell(name: str, column: int) -> str:
        our = shown(ours.loc[name].iloc[column]) if name in ours.index else ""
        return f"{our} ({shown(theirs[name][column])})".strip() if name in theirs else our

    rows = [
        [
            name.upper() if name in CLASSIFIERS else name,
            *(cell(name, column) for column in range(ours.shape[1])),
        ]
        for name in dict.fromkeys([*ours.index, *theirs])
    ]
    return pd.DataFrame(rows, columns=[title, *ours.columns])


def _importance_figure(table: pd.DataFrame, measure: str) -> Figure:
    figure = Figure(figsize=(7, 6), layout="constrained")
    axes = figure.subplots()
    for offset, name in zip((-0.2, 0.2), TREES, strict=True):
        axes.barh([row + offset for row in range(len(table))], table[name], 0.4, label=name.upper())
    axes.set_yticks(range(len(table)), table.index)
    axes.set(xlabel=measure, ylim=(len(table) - 0.4, -0.6))
    axes.xaxis.set_major_formatter(PercentFormatter(1))
    axes.spines[["top", "right"]].set_visible(False)
    axes.legend(frameon=False, loc="lower right")
    return figure


def _curve_figure(curve: pd.Series) -> Figure:
    figure = Figure(figsize=(7, 3.5), layout="constrained")
    axes = figure.subplots()
    axes.plot(curve.index, curve, marker=".")
    axes.set(xlabel="n, the number of best systems that vote", ylabel="Accuracy (%)")
    axes.xaxis.set_major_locator(MaxNLocator(integer=True))
    axes.spines[["top", "right"]].set_visible(False)
    return figure
