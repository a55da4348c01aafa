"""A corpus's published files, whether they were left zipped or unpacked."""

import csv
import io
import re
import zipfile
from collections.abc import Iterator
from pathlib import Path

from explain_news.errors import ExplainNewsError


def files_in(folder: Path) -> list[Path]:
    """Every file under a folder but hidden ones, such as unfinished downloads."""
    return sorted(path for path in folder.rglob("[!.]*") if path.is_file())


def read_files(folder: Path, pattern: str) -> dict[str, bytes]:
    """The content of each file whose path ends in `pattern`, by that ending, in order of name."""
    ending = re.compile(rf"(?:^|/)({pattern})$")
    found = {}
    for path in files_in(folder):
        if path.suffix == ".zip":
            with zipfile.ZipFile(path) as archive:
                for name in archive.namelist():
                    if "__MACOSX" not in name and (match := ending.search(name)):
                        found[match[1]] = archive.read(name)
        elif match := ending.search(path.as_posix()):
            found[match[1]] = path.read_bytes()
    if not found:
        raise ExplainNewsError(
            f"{folder} has no file like {pattern}. `explain-news-research corpora` says where to get it."
        )
    return dict(sorted(found.items()))


def read_file(folder: Path, pattern: str) -> bytes:
    """The content of the first file whose path ends in `pattern`."""
    return next(iter(read_files(folder, pattern).values()))


def csv_rows(content: bytes, delimiter: str = ",") -> Iterator[dict[str, str]]:
    """The rows of a published table, whose form is known."""
    csv.field_size_limit(max(csv.field_size_limit(), len(content)))
    return csv.DictReader(io.StringIO(content.decode("utf-8-sig"), newline=""), delimiter=delimiter)
