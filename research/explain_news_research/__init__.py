"""Corpora, the model search, both papers' studies, and training of the shipped bundle."""
