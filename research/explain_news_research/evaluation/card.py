"""The model card."""

import pandas as pd

from explain_news.bundle import Bundle
from explain_news.ratings import TABLES
from explain_news.signals import encoder
from explain_news_research.corpora import CATALOGUE
from explain_news_research.evaluation import estimates
from explain_news_research.evaluation.calibration import calibration_figure
from explain_news_research.evaluation.floors import SEMEVAL, SIDED_NEWS, Measure
from explain_news_research.evaluation.held_out import HeldOut
from explain_news_research.page import Page

_METHOD = """Every figure is for publishers that the model had not seen. The whole [recipe](training.md)
(vocabulary, signals, search, trees and thresholds) is run again for each of five folds by publisher, and
for veritas and for recovery with their publishers taken out of all training. Brackets hold 95% intervals
from resampling publishers. *Flagged* means a score of 0.5 or more. *Ordinary news* is the articles of
AllSides' centre outlets that are not marked as opinion, without three outlets that mostly publish
columns (The Week, The Flip Side and RealClearPolitics)."""
_BASELINES = """The baselines are trained in the same folds, on the articles that have labels of their
own: Cruz et al.'s random forest, and logistic regression on TF-IDF word counts. Ratings were made partly
from the fact checks and outlet grades that label these corpora, so the rows that use them are optimistic,
for recovery most of all."""
_CALIBRATION = """The hyperpartisan score is calibrated at even odds, and then lowered if it would flag
too much ordinary news. The fake score's threshold is set by true news alone, so it is not a
probability of falsity."""
_DELETION = """For flagged articles: the mean fall in the score when the sentences that learned signals
cite are deleted, and when as many are deleted at random."""
_LIMITS = """- **The scores describe writing, not facts.** A sober lie scores low, and a true story told
  breathlessly can score high, as the true stories of BuzzFeed's partisan pages do.
- The training data is mostly US politics of 2012-20, in English. Recovery, of 2020, is the latest test,
  and its labels are its outlets' grades. Nothing here measures text written by language models.
- The recipe's weights and feature lists were chosen while watching these same corpora and the saved
  pages, so expect a little less on new ones. SemEval's official test set was not used.
- horne2017 has no addresses, so its publishers can't be kept out of training.
- Opinion columns often score high on hyperpartisanship, whatever their side. Tabloid, celebrity and
  science stories and debunkings can score high as fake, so a mix of
  [pages from the web](performance.md#reading-pages) is flagged more often than ordinary news is here.
  Headlines In Title Case raise the fake score a little, which also touches
  respectable house styles.
- The fake score is lowered for a subject far from every false story in training. That keeps recipes low,
  and also a hoax about cooking. Without the encoder this is not done, and such pages can score high.
- Party words and a list of politicians are masked, which is why swapping them changes so little. A side's
  favourite topics and phrases are not masked.
- Ratings are their raters' opinions, and lower for right outlets than for left ones in this data.
  `text_score` leaves them out.
- Don't use the scores to remove, rank or punish content or people."""
_LENGTHS = {
    "under 200": (0, 200),
    "200-499": (200, 500),
    "500-999": (500, 1000),
    "1,000 or more": (1000, 10**9),
}
_FAKE_CORPORA = ("veritas", "recovery", "fakenewsnet", "buzzfeed")


def model_card(bundle: Bundle, held_out: HeldOut, measures: list[Measure]) -> Page:
    scores = held_out.scores
    page = Page("Model card")
    page.text(
        f"Bundle `{bundle.version}`. Written by `explain-news-research evaluate`, which fails past a limit."
    )
    page.table(_headlines(measures))
    page.text(_METHOD)
    page.heading("Against the baselines")
    page.text(_BASELINES)
    page.table(_hyperpartisan_models(scores.query(SEMEVAL)))
    page.table(_fake_models(scores))
    page.heading("Who gets flagged")
    page.text("*News* leaves out opinion pieces, and outlets that are unrated or rated below middling.")
    page.table(_flag_rates(_by_side(scores), "Articles"))
    page.text("By length, for ordinary news and its openings:")
    centre = scores.query("centre_news")
    page.table(
        _flag_rates({k: centre[centre.words.between(*v, "left")] for k, v in _LENGTHS.items()}, "Words")
    )
    page.heading("Calibration")
    page.text(_CALIBRATION)
    page.figure("calibration", calibration_figure(scores), "Scores against the share of each class")
    page.heading("Whether the evidence matters")
    page.text(_DELETION)
    page.table(_deletions(held_out.deletions))
    page.heading("What the scores use")
    page.table(_committees(bundle))
    page.heading("Limits")
    page.text(_LIMITS)
    page.heading("Data and credits")
    page.table(_credits(bundle, scores))
    return page


def _headlines(measures: list[Measure]) -> pd.DataFrame:
    return pd.DataFrame(
        {
            "Measure": each.name,
            "Figure": f"{each.estimate:{each.spec}}",
            "Limit": f"{'at most' if each.is_ceiling else 'at least'} {each.limit:{each.spec}}"
            + ("" if each.holds else ": MISSED"),
        }
        for each in measures
    )


def _models(name: str) -> dict[str, str]:
    return {
        "This bundle": name,
        "Without the encoder": f"{name}_plain",
        "Word counts": f"{name}_words",
        "Cruz et al.": f"{name}_cruz",
    }


def _hyperpartisan_models(semeval: pd.DataFrame) -> pd.DataFrame:
    return pd.DataFrame(
        {
            "Hyperpartisan, SemEval": label,
            "AUC": f"{estimates.auc(semeval, column):.3f}",
            "Balanced accuracy": f"{estimates.balanced_accuracy(semeval, column):.3f}",
        }
        for label, column in _models("hyperpartisan").items()
    )


def _fake_models(scores: pd.DataFrame) -> pd.DataFrame:
    scores = scores.assign(ratings=-scores.reliability.fillna(0.5))
    models = _models("fake") | {"This bundle with ratings": "fake_rated", "Ratings alone": "ratings"}
    return pd.DataFrame(
        {"Fake, AUC": label}
        | {name: f"{estimates.auc(scores[scores.corpus == name], column):.2f}" for name in _FAKE_CORPORA}
        for label, column in models.items()
    )


def _by_side(scores: pd.DataFrame) -> dict[str, pd.DataFrame]:
    sides = ("left", "right")
    queries = {
        "Ordinary news (centre)": "ordinary",
        **{f"News of {side} outlets": f"{SIDED_NEWS} and lean == '{side}'" for side in sides},
        **{f"Everything from {side} outlets": f"corpus == 'allsides' and lean == '{side}'" for side in sides},
        **{
            f"True, on BuzzFeed's {side} pages": f"corpus == 'buzzfeed' and label == 0 and lean == '{side}'"
            for side in sides
        },
        "Reliable outlets, recovery": "corpus == 'recovery' and label == 0",
        "Unreliable outlets, recovery": "corpus == 'recovery' and label == 1",
        "True, veritas": "corpus == 'veritas' and label == 0",
        "False, fakenewsnet": "corpus == 'fakenewsnet' and label == 1",
    }
    return {name: scores.query(query) for name, query in queries.items()}


def _flag_rates(groups: dict[str, pd.DataFrame], heading: str) -> pd.DataFrame:
    columns = {
        "Hyperpartisan": "hyperpartisan",
        "Fake, text alone": "fake",
        "Fake with ratings": "fake_rated",
    }
    return pd.DataFrame(
        {heading: name, "Count": f"{len(rows):,}"}
        | {label: f"{estimates.flagged(rows, column):.1%}" for label, column in columns.items()}
        for name, rows in groups.items()
    )


def _deletions(deletions: pd.DataFrame) -> pd.DataFrame:
    return pd.DataFrame(
        {
            "Score": name,
            "Articles": len(rows),
            "Sentences deleted": f"{rows.sentences.mean():.1f}",
            "Cited": f"{estimates.mean(rows, 'cited'):.3f}",
            "At random": f"{estimates.mean(rows, 'random'):.3f}",
        }
        for name, rows in deletions.groupby("score", sort=False)
    )


def _committees(bundle: Bundle) -> pd.DataFrame:
    return pd.DataFrame(
        {
            "Score": name + ("" if committee.needs_encoder else ", without the encoder"),
            "Prototypes": len(committee.prototypes),
            "More raises it": ", ".join(norm.id for norm in committee.norms if norm.direction > 0),
            "More lowers it": ", ".join(norm.id for norm in committee.norms if norm.direction < 0),
        }
        for name, each in bundle.committees.items()
        for committee in each
    )


def _credits(bundle: Bundle, scores: pd.DataFrame) -> pd.DataFrame:
    counts = scores.corpus.value_counts()
    corpora = [CATALOGUE[name] for name in bundle.origin["corpora"]]
    return pd.DataFrame(
        [
            *(
                (c.name, f"{counts[c.name]:,}" if c.name in counts else "", c.use, c.credit, c.licence)
                for c in corpora
            ),
            *((t.file, "", "ratings, weak labels", f"{t.rater} {t.year}", t.licence) for t in TABLES),
            (encoder.REPOSITORY, "", "encoder", "Sentence Transformers; ONNX export by Xenova", "Apache-2.0"),
        ],
        columns=["Data", "Distinct articles used", "Use", "Credit", "Licence as stated"],
    )
