"""The plain script that a user would write: python baseline.py PAGE.html MODEL.json"""

import sys
from pathlib import Path

import numpy as np
import shap
import textstat
import trafilatura
import xgboost
from textblob import TextBlob

# Any other language code makes textstat download a dictionary.
textstat.set_lang("en-US")

FEATURES = {
    "polarity": lambda text: TextBlob(text).sentiment.polarity,
    "subjectivity": lambda text: TextBlob(text).sentiment.subjectivity,
    "flesch": textstat.flesch_reading_ease,
    "kincaid": textstat.flesch_kincaid_grade,
    "fog": textstat.gunning_fog,
    "dale_chall": textstat.dale_chall_readability_score,
    "sentences": textstat.sentence_count,
    "words": textstat.lexicon_count,
    "exclamation_marks": lambda text: text.count("!"),
}


def features(text: str) -> list[float]:
    return [measure(text) for measure in FEATURES.values()]


if __name__ == "__main__":
    row = np.array([features(trafilatura.extract(Path(sys.argv[1]).read_bytes()) or "")])
    model = xgboost.XGBClassifier()
    model.load_model(sys.argv[2])
    print(model.predict_proba(row)[0, 1])
    print(dict(zip(FEATURES, shap.TreeExplainer(model).shap_values(row)[0], strict=True)))
