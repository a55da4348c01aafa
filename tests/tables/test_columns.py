from math import nan

import pytest

from explain_news.errors import ExplainNewsError
from explain_news_research.columns import Columns


@pytest.fixture
def table(tmp_path):
    def read(*lines):
        (tmp_path / "table.csv").write_text("\n".join(lines), encoding="utf-8")
        return Columns.read(tmp_path / "table.csv", ["x", "verdict"])

    return read


@pytest.mark.parametrize(
    ("cells", "numbers"),
    [
        (["1.5", "-2e3", "NA", "1.234"], [1.5, -2000, nan, 1.234]),
        (["1,5", "1.234,5", "1,234"], [1.5, 1234.5, 1.234]),
        (["1,234.5", "1,234"], [1234.5, 1234]),
        (["0,125", "1 000", "−3"], [0.125, 1000, -3]),
        (["50%", "$7", "TRUE", "no"], [0.5, 7, 1, 0]),
    ],
)
def test_numbers_in_any_spelling(table, cells, numbers):
    assert table("x", *cells).numbers("X") == pytest.approx(numbers, nan_ok=True)


def test_another_column_settles_a_doubtful_mark(table):
    assert table("x;y", "1.234;0,5").numbers("x") == [1234]


@pytest.mark.parametrize("lines", [("x", "7", "1,234"), ("x;y", "7;1", "1.234;2")])
def test_a_doubtful_mark_is_not_guessed(table, lines):
    with pytest.raises(ExplainNewsError, match=r"line 3: '1.234' .* a decimal or thousands"):
        table(*lines).numbers("x")


def test_a_typo_is_an_error_and_not_a_lost_column(table):
    columns = table("x,name", "1,a", "2,b", "3o,7")
    assert (columns.is_numeric("x"), columns.is_numeric("name")) == (True, False)
    with pytest.raises(ExplainNewsError, match="line 4: '3o' in the column 'x'"):
        columns.numbers("x")


@pytest.mark.parametrize(
    "lines",
    [
        ("x", "1.0", "0", "n/a"),
        ("x", "TRUE", "False", "?"),
        ("x", "Fake", "real", "-"),
        ("x", "fake", "true", "NA"),
        ("verdict", "false", "true", "NA"),
    ],
)
def test_labels_in_any_spelling(table, lines):
    assert table(*lines).labels(lines[0]) == [1, 0, None]


def test_an_unknown_label_is_refused(table):
    with pytest.raises(ExplainNewsError, match="line 3: 'mixed'"):
        table("x", "1", "mixed").labels("x")


def test_json_keys_that_differ_in_case_are_one_column(table):
    columns = table('{"x": 1}', '{"X": 2, "y": 3}')
    assert (columns.names, columns.numbers("x")) == (["x", "y"], [1, 2])


@pytest.mark.parametrize(("lines", "cause"), [(["x,y"], "no rows"), (["x,y", "1,2,3"], "Line 2 has more")])
def test_an_empty_or_broken_table_is_refused(table, lines, cause):
    with pytest.raises(ExplainNewsError, match=cause):
        table(*lines)
