"""How much a news page resembles fake or hyperpartisan news, and why."""

__version__ = "0.1.0"
