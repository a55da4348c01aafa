"""Tables of random numbers with a known answer, for testing the search's machinery."""

import numpy as np
import pandas as pd

from explain_news_research.search.table import make_table


def planted_frame(rows=150, noise=4, seed=0):
    """The label follows `signal`, and nothing else. Ten publishers take turns."""
    random = np.random.default_rng(seed)
    frame = pd.DataFrame(random.normal(size=(rows, noise + 1)).round(3))
    frame.columns = ["signal", *(f"noise{number}" for number in range(noise))]
    label = (frame["signal"] + random.normal(scale=0.5, size=rows) > 0).astype(int)
    return frame.assign(label=label, outlet=[f"site{row % 10}" for row in range(rows)])


def planted_table(rows=150, noise=4, seed=0, **options):
    frame = planted_frame(rows, noise, seed)
    features = frame.drop(columns=["label", "outlet"])
    return make_table(features, frame["label"], list(features), **options)


def model(*columns):
    return np.array(columns, np.int16)
