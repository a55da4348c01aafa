"""The `explain-news` command."""
