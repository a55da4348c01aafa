"""A researcher's table by column, with numbers and labels in the spellings that spreadsheets use."""

import math
import re
from collections.abc import Collection
from dataclasses import dataclass, replace
from pathlib import Path

from explain_news.errors import ExplainNewsError
from explain_news.tables import Row, find_name, read_rows

_MISSING = {"", "na", "n/a", "#n/a", "nan", "null", "none", "-", "–", "—", "?", "."}
_TRUTHS = {"true": 1, "yes": 1, "false": 0, "no": 0}
_LABELS = {
    **_TRUTHS,
    **dict.fromkeys(("1", "y", "fake", "hyperpartisan", "unreliable"), 1),
    **dict.fromkeys(("0", "n", "real", "mainstream", "reliable"), 0),
}
_WHOLE = re.compile(r"^([01])[.,]0+$")
_TIDY = str.maketrans("−", "-", " \xa0\u202f'’$€£")
# A number under each decimal mark; the other mark may group its thousands.
_FORMS = {
    mark: re.compile(
        rf"[+-]?(?:(?:\d+|[1-9]\d{{0,2}}(?:[{other}]\d{{3}})+)(?:[{mark}]\d*)?|[{mark}]\d+)(?:e[+-]?\d+)?%?"
        r"|[+-]?inf(?:inity)?"
    )
    for mark, other in (".,", ",.")
}


@dataclass(frozen=True)
class Columns:
    """A whole CSV or JSON Lines file. Make one with `Columns.read`."""

    path: Path
    names: list[str]
    rows: list[Row]

    @classmethod
    def read(cls, path: Path, any_of: Collection[str]) -> "Columns":
        """The table whose header has one of the names `any_of`. A broken row stops the reading."""
        path = Path(path)
        rows, spellings = [], dict[str, str]()
        for row in read_rows(path, any_of):
            if row.problem:
                raise ExplainNewsError(f"{path}: {row.problem}")
            # In JSON Lines, `Label` in one row and `label` in the next are one column.
            for name in [name for name in row.cells if name not in spellings]:
                earlier = find_name(name, [each for each in spellings.values() if each not in row.cells])
                spellings[name] = earlier or name
            rows.append(replace(row, cells={spellings[name]: cell for name, cell in row.cells.items()}))
        if not rows:
            raise ExplainNewsError(f"{path} has a header but no rows.")
        return cls(path, list(dict.fromkeys(spellings.values())), rows)

    @property
    def lines(self) -> list[int]:
        return [row.line for row in self.rows]

    def find(self, name: str) -> str | None:
        """The column's name as the file spells it."""
        return find_name(name, self.names)

    def require(self, name: str) -> str:
        if (found := self.find(name)) is None:
            listed = ", ".join(map(repr, self.names[:12]))
            raise ExplainNewsError(f"{self.path} has no column named {name!r}. It has: {listed}.")
        return found

    def texts(self, name: str) -> list[str | None]:
        name = self.require(name)
        return [row.text(name) for row in self.rows]

    def is_numeric(self, name: str) -> bool:
        """Whether most filled cells are numbers, so that one typo is an error and not a lost column."""
        filled = [cell for cell in self._tidy(name) if cell not in _MISSING]
        return 2 * sum(cell in _TRUTHS or bool(_marks(cell)) for cell in filled) > len(filled)

    def is_labels(self, name: str) -> bool:
        """Whether most cells are labels."""
        return 2 * sum(cell in _LABELS for cell in self._tidy(name)) > len(self.rows)

    def numbers(self, name: str) -> list[float]:
        """NaN where a cell is missing. A percentage is a share of 1, and true is 1."""
        cells = self._tidy(name)
        mark = self._decimal_mark(name, cells)
        for index, cell in enumerate(cells):
            if not (cell in _MISSING or cell in _TRUTHS or _FORMS[mark].fullmatch(cell)):
                raise self.fault(name, index, f"is not a number such as 12{mark}5")
        return [_number(cell, mark) for cell in cells]

    def labels(self, name: str) -> list[int | None]:
        """1 for fake, hyperpartisan, true or yes; 0 for their opposites; None where a cell is missing."""
        cells = [_WHOLE.sub(r"\1", cell) for cell in self._tidy(name)]
        # Beside "fake" or under "verdict", "true" describes the story and doesn't answer "is it fake?".
        is_verdict = "fake" in cells or re.search("veracity|verdict|rating", name.lower())
        meanings = {**_LABELS, "true": 0, "false": 1} if is_verdict else _LABELS
        for index, cell in enumerate(cells):
            if cell not in meanings and cell not in _MISSING:
                raise self.fault(name, index, "is not a label. Use 1 for fake or hyperpartisan, 0 for not")
        return [meanings.get(cell) for cell in cells]

    def _tidy(self, name: str) -> list[str]:
        return [(text or "").strip().translate(_TIDY).lower() for text in self.texts(name)]

    def _decimal_mark(self, name: str, cells: list[str]) -> str:
        """From the first cell that reads only one way: in this column or, failing that, in any other."""
        doubtful = next((index for index, cell in enumerate(cells) if "," in cell or "." in cell), None)
        if doubtful is None:
            return "."
        others = (self._tidy(other) for other in self.names if self.is_numeric(other))
        if mark := _plain_mark(cells) or next(filter(None, map(_plain_mark, others)), None):
            return mark
        # Spreadsheets that save with semicolons write a thousand as 1.000.
        if ("," in cells[doubtful] or self.rows[0].separator == ";") and _marks(cells[doubtful]):
            raise self.fault(name, doubtful, "may be a decimal or thousands. Write it as 1234 or 1.2340")
        return "."

    def fault(self, name: str, index: int, what: str) -> ExplainNewsError:
        """An error that names one cell's line, value and column."""
        row, name = self.rows[index], self.require(name)
        cell = (row.text(name) or "")[:40]
        return ExplainNewsError(f"{self.path}, line {row.line}: {cell!r} in the column {name!r} {what}.")


def _marks(cell: str) -> str:
    """The decimal marks under which a cell is a number."""
    return "".join(mark for mark, form in _FORMS.items() if form.fullmatch(cell))


def _plain_mark(cells: list[str]) -> str | None:
    return next((marks for marks in map(_marks, cells) if len(marks) == 1), None)


def _number(cell: str, mark: str) -> float:
    if cell in _MISSING or cell in _TRUTHS:
        return float(_TRUTHS.get(cell, math.nan))
    plain = cell.replace(".", "").replace(",", ".") if mark == "," else cell.replace(",", "")
    return float(plain[:-1]) / 100 if plain.endswith("%") else float(plain)
