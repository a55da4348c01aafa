"""Builds bundles: the shipped one from the corpora, or one from a researcher's search."""
