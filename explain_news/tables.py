"""Rows of CSV and JSON Lines as people really save them, read one at a time."""

import csv
import json
import re
from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain, islice
from pathlib import Path
from typing import Any

from explain_news.errors import ExplainNewsError

MAX_ROW_CHARACTERS = 20_000_000
# How far down the header may be, below titles and notes.
_HEADER_LINES = 30
# The first never occurs, so under a header of one column a comma is part of the cell.
_SEPARATORS = "\x1f,;\t|"
# Left around a table that was copied from a chat or a README.
_CODE_FENCE = re.compile(r"```\w*\s*")


@dataclass(frozen=True)
class Row:
    """One record. A broken one has a `problem` and no cells, and the rows after it still come."""

    line: int
    cells: dict[str, Any]
    problem: str | None = None
    separator: str | None = None

    def get(self, name: str) -> Any:
        """The cell under a name in any letter case; None where it is absent or blank."""
        cell = self.cells.get(find_name(name, self.cells) or name)
        return None if isinstance(cell, str) and not cell.strip() else cell

    def text(self, name: str) -> str | None:
        """The same cell as text; a JSON list is read as paragraphs."""
        cell = self.get(name)
        if isinstance(cell, list):
            return "\n".join(map(str, cell))
        return None if cell is None else str(cell)


def find_name(name: str, names: Collection[str]) -> str | None:
    """The column that a user means by `name`: `Share Count` for `share_count`."""
    if name in names:
        return name
    return next((each for each in names if _folded(each) == _folded(name)), None)


def read_rows(path: Path, any_of: Collection[str]) -> Iterator[Row]:
    """The filled rows of a table whose header has one of the names `any_of`."""
    lines = _lines(path)
    head = list(islice(lines, _HEADER_LINES))
    opening = next((line.strip() for line in head if line.strip()), "")
    if not opening:
        raise ExplainNewsError(f"{path} is empty.")
    if opening in ("[", "{") or opening.startswith("[{"):
        raise ExplainNewsError(f"{path} is one JSON document. Save it as JSON Lines: one object a line.")
    if opening.startswith("{") or path.suffix.lower() in (".jsonl", ".ndjson"):
        yield from _json_rows(chain(head, lines))
    else:
        skipped, separator = _find_header(path, head, any_of)
        yield from _csv_rows(path, chain(head[skipped:], lines), separator, skipped)


@lru_cache(maxsize=4096)
def _folded(name: str) -> str:
    return re.sub(r"[\s_-]+", "", name).casefold()


def _lines(path: Path) -> Iterator[str]:
    from ftfy import guess_bytes

    try:
        # Latin-1 keeps every byte, and text mode knows all three line endings.
        with path.open(encoding="latin-1", newline="") as file:
            for number, line in enumerate(iter(lambda: file.readline(MAX_ROW_CHARACTERS + 1), ""), 1):
                if number == 1 and "\0" in line:
                    raise ExplainNewsError(
                        f'{path} is a workbook, an archive or UTF-16 text. Save it as "CSV UTF-8".'
                    )
                if len(line) > MAX_ROW_CHARACTERS:
                    raise ExplainNewsError(
                        f"Line {number} of {path} is past the limit of {MAX_ROW_CHARACTERS:,} characters."
                    )
                text = guess_bytes(line.encode("latin-1"))[0].removeprefix("\ufeff")
                yield "\n" if _CODE_FENCE.fullmatch(text) else text
    except OSError as error:
        raise ExplainNewsError(f"Could not read {path}: {error.strerror}.") from error


def _json_rows(lines: Iterator[str]) -> Iterator[Row]:
    for number, line in enumerate(lines, 1):
        if not line.strip():
            continue
        try:
            record = json.loads(line.strip().removesuffix(","), strict=False)
        except (ValueError, RecursionError) as error:
            cause = getattr(error, "msg", "too deeply nested, or a number is too long")
            yield Row(number, {}, f"Line {number} is not valid JSON ({cause}).")
            continue
        if isinstance(record, dict):
            yield Row(number, record)
        else:
            yield Row(number, {}, f'Line {number} is not a JSON object, such as {{"text": "..."}}.')


def _find_header(path: Path, head: list[str], any_of: Collection[str]) -> tuple[int, str]:
    """The header's index and the separator. A title may hold a wanted name too, but has fewer cells."""
    csv.field_size_limit(max(csv.field_size_limit(), MAX_ROW_CHARACTERS))
    wanted = set(map(_folded, any_of))
    splits = [
        (
            index,
            separator,
            list(filter(str.strip, next(csv.reader([line], delimiter=separator, skipinitialspace=True)))),
        )
        for index, line in enumerate(head)
        for separator in _SEPARATORS
    ]
    headers = [split for split in splits if wanted & {_folded(name[:200]) for name in split[2]}]
    if not headers:
        first = next((index for index, _, names in splits if len(names) > 1), 0)
        names = max((names for index, _, names in splits if index == first), key=len)
        raise ExplainNewsError(
            f"{path} has no column named {' or '.join(map(repr, any_of))}. "
            f"Line {first + 1} has: {', '.join(repr(name.strip()[:30]) for name in names[:12])}."
        )
    index, separator, _ = max(headers, key=lambda split: _header_likeness(split[2]))
    return index, separator


def _header_likeness(names: list[str]) -> int:
    # A line from inside an article can have more commas than the header, and ", text," among them.
    return len(names) if all(len(name.split()) <= 8 for name in names) else 0


def _csv_rows(path: Path, lines: Iterator[str], separator: str, skipped: int) -> Iterator[Row]:
    records = _records(lines, separator, skipped)
    _, names = next(records)
    if isinstance(names, csv.Error):
        raise ExplainNewsError(f"The header of {path} has a stray quotation mark.")
    for name, times in Counter(filter(None, names)).items():
        if times > 1:
            raise ExplainNewsError(f"Two columns of {path} are named {name!r}. Rename one.")
    # A first column without a name is a row index. Later ones are a spreadsheet's padding.
    width = max(index for index, name in enumerate(names) if name) + 1
    for line, cells in records:
        if isinstance(cells, csv.Error):
            yield Row(line, {}, _csv_problem(line, cells))
        elif any(cells[width:]):
            problem = f"Line {line} has more cells than the header's {width}."
            yield Row(line, {}, f"{problem} Put a cell that holds {separator!r} in quotation marks.")
        elif any(cells) and cells != names:
            padded = chain(cells, [""] * width)
            named = {name: cell for name, cell in zip(names, padded, strict=False) if name}
            yield Row(line, named, separator=separator)


def _records(
    lines: Iterator[str], separator: str, skipped: int
) -> Iterator[tuple[int, list[str] | csv.Error]]:
    """Each record with the line on which it starts."""
    # Strict, or a quotation mark that never closes would swallow the next rows in silence.
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    while True:
        line = skipped + reader.line_num + 1
        try:
            yield line, [cell.strip() for cell in next(reader)]
        except csv.Error as error:
            yield line, error
        except StopIteration:
            return


def _csv_problem(line: int, error: csv.Error) -> str:
    if "field limit" in str(error):
        return f"Line {line} has a cell past the limit of {MAX_ROW_CHARACTERS:,} characters."
    return f'Line {line} has a quotation mark that is not closed, or not doubled ("") inside a quoted cell.'
