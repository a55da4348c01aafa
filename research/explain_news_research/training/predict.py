"""A bundle's scores for rows whose features are already known."""

import pandas as pd
from scipy.special import expit

from explain_news.bundle import Bundle
from explain_news_research.training.linear import signal_table
from explain_news_research.training.rows import Rows


def predict(bundle: Bundle, rows: Rows) -> pd.DataFrame:
    """`rows.about` with both scores, the same without the encoder, and the fake score with ratings."""
    values = pd.concat([rows.named, signal_table(bundle.models, rows.passages)], axis=1)
    log_odds = {
        name + suffix: committee.log_odds(values[committee.features])
        for name, each in bundle.committees.items()
        for suffix, committee in (("", each[0]), ("_plain", each[-1]))
    }
    log_odds["fake_rated"] = (
        log_odds["fake"] + rows.about.reliability.map(bundle.reputation.log_odds).to_numpy()
    )
    return rows.about.assign(**{name: expit(each) for name, each in log_odds.items()})
