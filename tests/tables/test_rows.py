import csv
import json
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from explain_news import tables
from explain_news.errors import ExplainNewsError
from explain_news.tables import read_rows

CLEAN = 'id,text\n1,"The café, he said, is ""open"""\n2,Shut\n'
EXPECTED = [("1", 'The café, he said, is "open"'), ("2", "Shut")]


@pytest.fixture
def rows(tmp_path):
    def read(content, name="table.csv"):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return list(read_rows(tmp_path / name, ["text", "url"]))

    return read


SAVED = {
    "clean": CLEAN,
    "byte order mark": CLEAN.encode("utf-8-sig"),
    "windows": CLEAN.replace("\n", "\r\n").encode("cp1252"),
    "old mac": CLEAN.replace("\n", "\r"),
    "semicolons": 'sep=;\nid;text\n1;"The café, he said, is ""open"""\n2;Shut',
    "tabs": 'id\ttext\n1\tThe café, he said, is "open"\n2\tShut',
    "capitals and spaces": CLEAN.replace("id,text", " ID , Text ").replace("1,", "1, "),
    "title": f"Articles of March,\n\n{CLEAN}",
    "title that is a column's name": f"Text\n{CLEAN}",
    "empty rows": CLEAN.replace("\n", "\n,\n\n"),
    "padding": CLEAN.replace("\n", ",,\n"),
    "row index": ",id,text\n" + "".join(f"7,{line}\n" for line in CLEAN.splitlines()[1:]),
    "two files joined": CLEAN.replace("2,Shut", "id,text\n2,Shut"),
    "code fence": f"```csv\n{CLEAN}```\n",
    "json lines": "\n\n".join(json.dumps({"ID": int(id), "text": text}) for id, text in EXPECTED),
}


@pytest.mark.parametrize("content", SAVED.values(), ids=SAVED)
def test_every_way_of_saving_reads_the_same(rows, content):
    assert [(row.text("id"), row.text("text")) for row in rows(content)] == EXPECTED


def test_under_one_column_a_comma_is_part_of_the_cell(rows):
    assert rows("url\nhttps://example.com/a,b;c\n")[0].get("url") == "https://example.com/a,b;c"


def test_a_line_of_an_article_is_not_taken_for_the_header(rows):
    body = "One\nThey sent it by post, text, fax, and in the end by a messenger on foot who knew the way\nTwo"
    assert [row.get("text") for row in rows(f'id,text\n1,"{body}"')] == [body]


def test_rows_know_the_line_they_start_on(rows):
    assert [row.line for row in rows('Title\nid,text\n1,"a\nb"\n\n2,c')] == [3, 6]


def test_json_keeps_types_and_reads_a_list_as_paragraphs(rows):
    [row] = rows('{"id": 0, "text": ["a", "b"], "url": " "}', "table.jsonl")
    assert (row.get("id"), row.text("text"), row.get("url"), row.get("title")) == (0, "a\nb", None, None)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("id,text\n1,one, two\n2,fine", "Line 2 has more cells"),
        ('id,text\n1,"one" two\n2,fine', "Line 2 has a quotation mark"),
        ('{"text": \n{"text": "fine"}', "Line 1 is not valid JSON"),
        ('{"text": "a"}\n[1]\n{"text": "fine"}', "Line 2 is not a JSON object"),
        ('{"text": ' + "[" * 100_000 + '\n{"text": "fine"}', "too deeply nested"),
    ],
    ids=["extra cell", "stray quote", "cut JSON", "not an object", "nested"],
)
def test_a_broken_row_does_not_stop_the_rest(rows, content, cause):
    *_, broken, last = rows(content)
    assert cause in broken.problem
    assert (last.problem, last.get("text")) == (None, "fine")


def test_an_unclosed_quotation_does_not_swallow_rows_in_silence(rows):
    assert "Line 2" in rows('id,text\n1,"open\n2,next\n')[0].problem


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("\n \n", "is empty"),
        ("name;body\na;b", "no column named 'text' or 'url'. Line 1 has: 'name', 'body'"),
        ("text,text\na,b", "Two columns"),
        ('[{"text": "a"}]', "one JSON document"),
        (CLEAN.encode("utf-16"), "CSV UTF-8"),
        (b"PK\x03\x04\x14\x00", "workbook"),
    ],
)
def test_a_file_that_cannot_be_read_names_the_cause(rows, content, cause):
    with pytest.raises(ExplainNewsError, match=cause):
        rows(content)


def test_rows_come_before_a_line_past_the_limit_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(tables, "MAX_ROW_CHARACTERS", 100)
    (tmp_path / "t.csv").write_text("text\n" + "short\n" * 50 + "x" * 200)
    stream = read_rows(tmp_path / "t.csv", ["text"])
    assert next(stream).get("text") == "short"
    with pytest.raises(ExplainNewsError, match=r"Line 52 .* limit"):
        list(stream)


@given(
    texts=st.lists(st.text('ab é,;|\t"\n', min_size=1).map(lambda text: f"x{text}x"), min_size=1, max_size=5),
    separator=st.sampled_from(",;\t|"),
)
def test_what_a_csv_writer_wrote_comes_back(tmp_path_factory, texts, separator):
    path = tmp_path_factory.getbasetemp() / "written.csv"
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file, delimiter=separator).writerows([("id", "text"), *enumerate(texts)])
    assert [row.get("text") for row in read_rows(path, ["text"])] == texts


def test_the_cold_path_imports_nothing_heavy():
    check = "import sys, explain_news.tables, explain_news.ratings; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", check], text=True).split()
    assert not {"pandas", "numpy", "ftfy"} & set(loaded)
