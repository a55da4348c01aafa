"""The unbiased model search of Reis et al., on any table of numbers, and its analysis."""
