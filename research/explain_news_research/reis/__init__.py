"""Reis et al. 2019, "Explainable Machine Learning for Fake News Detection", on BuzzFeed's posts."""
