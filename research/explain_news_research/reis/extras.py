"""The paper's features that no public corpus can supply: the timing of comments, and a site's location."""

import ipaddress
import re
from collections import Counter
from collections.abc import Sequence
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import maxminddb
import numpy as np
import pandas as pd

from explain_news.errors import ExplainNewsError
from explain_news_research.columns import Columns
from explain_news_research.reis.features import codes

WINDOWS = (900, 1800, 2700, 3600, 7200, 14400, 28800, 57600, 86400)
EXTRA_GROUPS = {
    **{f"comments_{window}s": "ENGA" for window in WINDOWS},
    **{f"comment_rate_{window}s": "TEMP" for window in WINDOWS},
    **dict.fromkeys(("ip", "latitude", "longitude", "city", "country"), "DOML"),
}
_BETWEEN_TIMES = re.compile(r"[|;\n]")
_UNIX_TIME = re.compile(r"\d{9,10}(?:\.\d+)?")


def comment_features(delays: Sequence[Sequence[float] | None]) -> pd.DataFrame:
    """From each post's comments, in seconds after it: the count by each window's end, and the hourly rate.

    A rate is over the time since the window before. From publication, it would only rescale the count.
    """
    unknown = np.full(len(WINDOWS), np.nan)
    counts = np.array(
        [unknown if post is None else np.searchsorted(np.sort(post), WINDOWS, "right") for post in delays],
        float,
    )
    rates = 3600 * np.diff(counts, prepend=0) / np.diff(WINDOWS, prepend=0)
    return pd.DataFrame(np.hstack([counts, rates]), columns=list(EXTRA_GROUPS)[: 2 * len(WINDOWS)])


def location_features(ips: Sequence[str | None], mmdb: Path | None = None) -> pd.DataFrame:
    """Each IP as a number and, with a city database, where it is. Nothing is looked up on the network."""
    try:
        addresses = [ipaddress.ip_address(ip) if ip else None for ip in ips]
    except ValueError as error:
        raise ExplainNewsError(f"The column 'ip' is at fault: {error}.") from error
    order = {ip: n for n, ip in enumerate(sorted(set(filter(None, addresses)), key=int))}
    columns: dict[str, list[Any]] = {"ip": [order[ip] if ip else None for ip in addresses]}
    if mmdb:
        try:
            with maxminddb.open_database(mmdb) as database:
                places: list[Any] = [(ip and database.get(ip)) or {} for ip in addresses]
        except (maxminddb.InvalidDatabaseError, ValueError) as error:
            raise ExplainNewsError(f"{mmdb} is not an MMDB file for these IPs: {error}") from error
        for axis in ("latitude", "longitude"):
            columns[axis] = [place.get("location", {}).get(axis) for place in places]
        columns["city"] = codes([place.get("city", {}).get("names", {}).get("en") for place in places])
        columns["country"] = codes([place.get("country", {}).get("iso_code") for place in places])
    return pd.DataFrame(columns, dtype=float)


def extra_features(columns: Columns, mmdb: Path | None = None) -> pd.DataFrame:
    """A row for each row of a table with `published` and `comment_times`, or `ip`, or all three."""
    parts = []
    if columns.find("comment_times"):
        parts.append(comment_features(_delays(columns)))
    if mmdb or columns.find("ip"):
        parts.append(location_features(columns.texts("ip"), mmdb))
    if not parts:
        raise ExplainNewsError(f"{columns.path} has no column named 'comment_times' or 'ip'.")
    return pd.concat(parts, axis=1).dropna(axis=1, how="all")


def read_extras(path: Path, post_ids: Sequence[str], mmdb: Path | None = None) -> pd.DataFrame:
    """`extra_features` in the order of `post_ids`, and missing for the posts that the file lacks."""
    columns = Columns.read(path, ["post_id"])
    ids, known = columns.texts("post_id"), set(post_ids)
    times = Counter(ids)
    for line, id in zip(columns.lines, ids, strict=True):
        if id not in known:
            raise ExplainNewsError(
                f"{path}, line {line}: no post has the id {id!r}. "
                "Spreadsheets round long ids: keep them as text."
            )
        if times[id] > 1:
            raise ExplainNewsError(f"{path}, line {line}: the post {id} has more than one row.")
    return extra_features(columns, mmdb).set_axis(ids).reindex(post_ids).reset_index(drop=True)


def _delays(columns: Columns) -> list[list[float] | None]:
    """A post with a time of publication and no comment times had no comments."""
    delays: list[list[float] | None] = []
    cells = zip(columns.lines, columns.texts("published"), columns.texts("comment_times"), strict=True)
    for line, published, comments in cells:
        where = f"{columns.path}, line {line}"
        times = [_seconds(time, where) for time in _BETWEEN_TIMES.split(comments or "") if time.strip()]
        if not published:
            if times:
                raise ExplainNewsError(f"{where}: the post has comment times but no time of publication.")
            delays.append(None)
            continue
        start = _seconds(published, where)
        if min(times, default=start) < start:
            raise ExplainNewsError(f"{where}: a comment is older than its post. Check their time zones.")
        delays.append([time - start for time in times])
    return delays


def _seconds(time: str, where: str) -> float:
    if _UNIX_TIME.fullmatch(time := time.strip()):
        return float(time)
    try:
        moment = datetime.fromisoformat(time)
    except ValueError:
        moment = None
    if moment is None or ":" not in time:
        raise ExplainNewsError(
            f"{where}: {time[:40]!r} is not a time such as 2016-09-19 14:05:00, or in Unix seconds."
        )
    return moment.replace(tzinfo=moment.tzinfo or UTC).timestamp()
