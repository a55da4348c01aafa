"""Measures the training recipe on publishers that it has not seen, and writes the model card."""
