"""The local backend of the toolbar button."""
