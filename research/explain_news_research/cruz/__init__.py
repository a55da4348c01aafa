"""Cruz et al. 2019: hyperpartisan news from nine style features and 50 n-grams."""

from explain_news_research.cruz.model import CLASSIFIERS, CruzFeatures, cruz_model

__all__ = ["CLASSIFIERS", "CruzFeatures", "cruz_model"]
