"""The failures that a user can act on."""

from typing import Literal

Cause = Literal[
    "unreachable",
    "blocked",
    "timeout",
    "too_large",
    "not_html",
    "not_article",
    "paywall",
    "consent_wall",
    "too_short",
    "not_english",
    "private_address",
    "bad_input",
]


class ExplainNewsError(Exception):
    """A failure whose message says what happened and what to do; commands print it as one line."""


class Refusal(ExplainNewsError):
    """One source can't be scored."""

    def __init__(self, cause: Cause, message: str) -> None:
        super().__init__(cause, message)
        self.cause = cause
        self.message = message

    def __str__(self) -> str:
        return self.message


class BundleError(ExplainNewsError):
    """A model bundle is missing, damaged or doesn't fit this version of the code."""
