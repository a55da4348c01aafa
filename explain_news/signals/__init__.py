"""Learned signals: linear models of sentences and words, which the trees take as named features."""
