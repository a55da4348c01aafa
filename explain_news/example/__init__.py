"""A fictional page to try the product on."""

from pathlib import Path

EXAMPLE_PAGE = Path(__file__).with_name("article.html")
