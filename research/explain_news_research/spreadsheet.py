"""Keeps what a user wrote as text in the CSV files that we write."""


def as_text(cell: str) -> str:
    """The cell, behind an apostrophe if a spreadsheet would run it as a formula."""
    return f"'{cell}" if cell.startswith(tuple("=+-@\t\r")) else cell
