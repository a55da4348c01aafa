"""Each number that the paper states, beside ours."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
import pandas as pd

from explain_news_research.page import Page
from explain_news_research.reis.features import TEXT_FEATURES
from explain_news_research.reis.study import Study
from explain_news_research.search.analysis import GOOD_AUC, Analysis
from explain_news_research.search.report import add_findings, write_summary

# What is measured, the paper's number and ours.
Line = tuple[str, str, str]

_RATINGS = ("mostly true", "mixture of true and false", "mostly false", "no factual content")
_NOT_PUBLIC = "no public data"
# What the paper names, the share of models that it gives, and our nearest feature.
_PREVALENCE = {
    ("top", "In the best tenth"): (
        ("shares", "40%", "shares"),
        ("traffic rank", "39%", "traffic_rank"),
        ("political bias", "37%", "lean"),
        ("reactions", "29%", "reactions"),
        ("reactions to the page", "29%", None),
        ("IP", "28%", "ip"),
    ),
    ("steady", "In its steadiest tenth"): (
        ("IP", "14%", "ip"),
        ("shares", "13%", "shares"),
        ("toxicity", "13%", "toxicity"),
    ),
    ("unsteady", "In its least steady tenth"): (
        ("comments in 7,200 s", "12%", "comments_7200s"),
        ("political bias", "12%", "lean"),
        ("page", "12%", "page"),
    ),
}


def write_study(study: Study, folder: Path) -> Path:
    """Leave `report.html`, which stands alone, and `summary.json` in the folder."""
    page = comparison_page(study)
    add_findings(page, study.analysis)
    write_summary(study.summary(), folder)
    return page.write(folder)


def comparison_page(study: Study) -> Page:
    page = Page("Reis et al. 2019, reproduced")
    page.text(
        "*Explainable Machine Learning for Fake News Detection*, on the Facebook posts that BuzzFeed's "
        "journalists rated (Silverman et al. 2016), with the articles archived by Potthast et al. (2018)."
    )
    lines = [
        *_data(study),
        *_models(study.analysis),
        *_prevalence(study.analysis),
        *_clusters(study.analysis),
    ]
    page.table(pd.DataFrame(lines, columns=["Measure", "Paper", "Ours"]))
    page.text(
        "The paper's rule gives 279,586 models for 172 features; its 294,292 is one step more, to 21 "
        "features a model. This run follows the rule. The paper's 2.2% above 0.85 can't be squared with its "
        "best tenth lying above 0.855."
    )
    names = study.analysis.features.index
    needs = {"comments_900s": "comment windows and rates", "ip": "IPs", "latitude": "locations"}
    if absent := [what for name, what in needs.items() if name not in names]:
        page.text(
            f"Absent from this run: {'; '.join(absent)}. No public data has comment times or IPs. "
            "With your own, add `--extras` and `--mmdb`."
        )
    page.text(
        "These folds are random, so a model can score well by recognising the nine pages, and the publisher "
        "ratings were made after these fact checks, partly from them."
    )
    if (unseen := study.analysis.publishers) is not None:
        best, luck = unseen.iloc[0], study.analysis.luck.iloc[0]
        page.text(
            f"The best model's AUC of {best['searched']:.3f} becomes {best['held_out']:.3f} on held-out "
            f"pages, and {best['within']:.3f} within one. The page alone gives "
            f"{unseen.loc['The page alone', 'searched']:.3f}. Without the luck of picking, "
            f"the best model has {luck['nested']:.3f}."
        )
    return page


def _data(study: Study) -> Iterator[Line]:
    posts, table = study.posts, study.analysis.run.table
    shares = posts["rating"].value_counts(normalize=True).reindex(_RATINGS, fill_value=0)
    sizes = study.analysis.features["group"].value_counts()

    def count(*groups: str) -> str:
        return ", ".join(str(sum(sizes.get(name, 0) for name in group.split("+"))) for group in groups)

    yield "Posts", "2,282", f"{len(posts):,}"
    yield "True, mixed, false, non-factual", "73%, 11%, 4%, 12%", ", ".join(map("{:.0%}".format, shares))
    yield "Fake among the factual", "349 of 2,018", f"{table.labels.sum():,} of {len(table.labels):,}"
    yield "Factual posts with text", "not stated", f"{posts['story'][posts['label'].notna()].count():,}"
    yield "Features", "172", str(len(table.names))
    yield "SYNT, LEXI, PSYC, SEMA with SUBJ", "31, 59, 44, 7", count("SYNT", "LEXI", "PSYC", "SEMA+SUBJ")
    yield "BIAS, CRED, DOML, ENGA, TEMP", "1, 7, 5, 12, 9", count("BIAS", "CRED", "DOML", "ENGA", "TEMP")
    for name, row in study.factual.iterrows():
        stated = "0.882 ± 0.024" if name == "All posts" else "not stated"
        yield f"Non-factual AUC: {str(name).lower()}", stated, f"{row['auc']:.3f} ± {row['mad']:.3f}"


def _models(analysis: Analysis) -> Iterator[Line]:
    run, features = analysis.run, analysis.features
    top = run.auc[analysis.clusters.top]
    sizes = np.bincount((run.members >= 0).sum(axis=1), minlength=3)
    yield "Models", "294,292", f"{len(run.auc):,}"
    yield "Models of one and two features", "172 and 14,706", f"{sizes[1]:,} and {sizes[2]:,}"
    yield f"Models above AUC {GOOD_AUC}", "2.2%", f"{np.mean(run.auc > GOOD_AUC):.1%}"
    yield "AUC of the best tenth", "0.855 to 0.885", f"{top.min():.3f} to {top.max():.3f}"
    yield f"Features with mean AUC above {GOOD_AUC}", "about 5%", f"{np.mean(features['auc'] > GOOD_AUC):.1%}"
    # The paper doesn't say what "relatively low" is.
    is_low = features["mad"] < (features["mad"].min() + features["mad"].median()) / 2
    yield "Features with low variability", "about 3%", f"{is_low.mean():.1%}"


def _prevalence(analysis: Analysis) -> Iterator[Line]:
    features = analysis.features
    typical = features["top"].median()
    lead = f"{features['top'].max() / typical:.1f} times" if typical else "n/a"
    yield "Commonest feature against the median", "up to 5 times", lead
    yield "In the best tenth: a text feature", "7%", f"{features.loc[TEXT_FEATURES, 'top'].mean():.0%}"
    for (column, where), stated in _PREVALENCE.items():
        for what, share, name in stated:
            ours = f"{features.loc[name, column]:.0%}" if name in features.index else _NOT_PUBLIC
            yield f"{where}: {what}", share, ours


def _clusters(analysis: Analysis) -> Iterator[Line]:
    sizes = np.bincount(analysis.clusters.cluster_of)
    lengths = [len(analysis.run.columns(model)) for model in analysis.clusters.by_centroid]
    yield "Clusters", "6", str(len(sizes))
    yield "Models in a cluster", "3,769 to 5,921", f"{sizes.min():,} to {sizes.max():,}"
    yield "Their mean and deviation", "4,908 ± 703", f"{sizes.mean():,.0f} ± {sizes.std():,.0f}"
    yield "Features in a centroid prototype", "1 to 2", f"{min(lengths)} to {max(lengths)}"
