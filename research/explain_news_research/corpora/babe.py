"""BABE: sentences that experts marked as biased or not, with the words that made them so."""

import ast
from pathlib import Path
from typing import Literal

from explain_news.article import normalise
from explain_news_research.corpora.files import csv_rows, read_file
from explain_news_research.corpora.story import Lean, Sentence

_LABELS = {"Biased": 1, "Non-biased": 0}
_OPINIONS: dict[str, Literal["factual", "mixed", "opinion"]] = {
    "Entirely factual": "factual",
    "Somewhat factual but also opinionated": "mixed",
    "Expresses writer’s opinion": "opinion",
}
# Many links go through feed proxies and a quarter of the rows have no lean, so both come from the outlet.
_OUTLETS: dict[str, tuple[str, Lean]] = {
    "Alternet": ("alternet.org", "left"),
    "Breitbart": ("breitbart.com", "right"),
    "Daily Beast": ("thedailybeast.com", "left"),
    "Daily Stormer": ("dailystormer.su", "right"),
    "Federalist": ("thefederalist.com", "right"),
    "Fox News": ("foxnews.com", "right"),
    "HuffPost": ("huffpost.com", "left"),
    "MSNBC": ("nbcnews.com", "left"),
    "New York Times": ("nytimes.com", "left"),
    "Reuters": ("reuters.com", "center"),
    "USA Today": ("usatoday.com", "center"),
}


def read(folder: Path) -> list[Sentence]:
    """The sentences on whose bias the experts agreed."""
    return [
        Sentence(
            text=normalise(row["text"]).replace("\n", " "),
            label=_LABELS[row["label_bias"]],
            biased_words=tuple(map(normalise, ast.literal_eval(row["biased_words"]))),
            opinion=_OPINIONS.get(row["label_opinion"]),
            outlet=row["outlet"],
            publisher=_OUTLETS[row["outlet"]][0],
            lean=_OUTLETS[row["outlet"]][1],
            topic=row["topic"],
        )
        for row in csv_rows(read_file(folder, r"final_labels_SG2\.csv"), ";")
        if row["label_bias"] in _LABELS
    ]
