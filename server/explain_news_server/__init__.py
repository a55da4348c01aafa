"""The local backend of the toolbar button."""

DEFAULT_PORT = 8617
