import struct

import pytest

from explain_news.errors import ExplainNewsError
from explain_news_research.reis.extras import EXTRA_GROUPS, comment_features, location_features, read_extras


def encoded(value):
    """A value in the MaxMind DB format. Bytes are taken as already encoded."""
    if isinstance(value, dict):
        return bytes([0xE0 | len(value)]) + b"".join(encoded(key) + encoded(v) for key, v in value.items())
    if isinstance(value, str):
        return bytes([0x40 | len(value)]) + value.encode()
    if isinstance(value, float):
        return b"\x68" + struct.pack(">d", value)
    return value if isinstance(value, bytes) else bytes([0xA1, value])


@pytest.fixture
def mmdb(tmp_path):
    """One node: addresses from 128.0.0.0 up are in one town, and the others are unknown."""
    place = {
        "location": {"latitude": 41.7, "longitude": 21.8},
        "city": {"names": {"en": "Veles"}},
        "country": {"iso_code": "MK"},
    }
    metadata = {
        "node_count": b"\xc1\x01",
        "record_size": 24,
        "ip_version": 4,
        "database_type": "Test",
        "languages": b"\x01\x04" + encoded("en"),
        "binary_format_major_version": 2,
        "binary_format_minor_version": 0,
        "build_epoch": b"\x01\x02\x01",
        "description": {"en": "Test"},
    }
    tree = (1).to_bytes(3) + (17).to_bytes(3)
    path = tmp_path / "city.mmdb"
    path.write_bytes(tree + bytes(16) + encoded(place) + b"\xab\xcd\xefMaxMind.com" + encoded(metadata))
    return path


def test_comments_are_counted_by_window_and_unknown_is_not_zero():
    found = comment_features([[901, 10, 900, 5000, 90_000], [], None])
    assert found.iloc[0, :9].tolist() == [2, 3, 3, 3, 4, 4, 4, 4, 4]
    assert found.iloc[0, 9:].tolist() == [8, 4, 0, 0, 1, 0, 0, 0, 0]
    assert (found.iloc[1] == 0).all()
    assert found.iloc[2].isna().all()


def test_an_ip_is_located_from_the_named_file(mmdb):
    found = location_features(["192.0.2.1", "127.0.0.1", None], mmdb)
    assert found.iloc[0].to_dict() == {"ip": 1, "latitude": 41.7, "longitude": 21.8, "city": 0, "country": 0}
    assert found.iloc[1].dropna().to_dict() == {"ip": 0}
    assert found.iloc[2].isna().all()


def test_a_file_of_extras_is_joined_by_post(tmp_path, mmdb):
    path = tmp_path / "extras.csv"
    path.write_text(
        "Post ID,published,comment_times,ip\n"
        "2,2016-09-19 14:00,2016-09-19T16:10:00+02:00|1474295400,192.0.2.1\n"
    )
    found = read_extras(path, ["1", "2"], mmdb)
    assert list(found) == list(EXTRA_GROUPS)
    assert found.loc[1, ["comments_900s", "comments_1800s", "latitude"]].tolist() == [1, 2, 41.7]
    assert found.loc[0].isna().all()


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("post_id,ip\n1.0E+15,192.0.2.1", "no post has the id"),
        ("post_id,ip\n1,192.0.2.1\n1,192.0.2.2", "more than one row"),
        ("post_id,ip\n1,192.0.2", "'192.0.2'"),
        ("post_id,likes\n1,3", "no column named 'comment_times' or 'ip'"),
        ("post_id,published,comment_times\n1,9/10/2016 14:00,", "line 2: '9/10/2016 14:00' is not a time"),
        ("post_id,published,comment_times\n1,2016-09-19,", "is not a time"),
        ("post_id,published,comment_times\n1,1474295400,1474295000", "older than its post"),
    ],
)
def test_bad_extras_get_their_cause(tmp_path, content, cause):
    (tmp_path / "extras.csv").write_text(content)
    with pytest.raises(ExplainNewsError, match=cause):
        read_extras(tmp_path / "extras.csv", ["1"])


def test_a_file_that_is_no_database_is_refused(tmp_path):
    (tmp_path / "city.mmdb").write_text("not a database")
    with pytest.raises(ExplainNewsError, match="not an MMDB file"):
        location_features(["192.0.2.1"], tmp_path / "city.mmdb")
