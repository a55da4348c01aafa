import json

import pandas as pd
import pytest

from explain_news_research.search.table_file import read_table

ROWS = [
    {
        "id": "a",
        "text": "The council met on Monday.",
        "url": "https://www.example.com/a",
        "label": 0,
        "shares": 5,
    },
    {
        "id": "b",
        "text": "They lied! Share this!",
        "url": "https://m.example.org/b",
        "label": 1,
        "shares": 900,
    },
]


@pytest.fixture
def features(research, tmp_path):
    def run(content, *options, name="articles.csv"):
        (tmp_path / name).write_text(content, encoding="utf-8")
        out = tmp_path / "table.csv"
        status, printed = research("features", tmp_path / name, "--out", out, *options)
        return (pd.read_csv(out) if status == 0 else None), printed

    return run


def test_articles_become_a_table_that_the_search_takes(features, tmp_path):
    table, printed = features(pd.DataFrame(ROWS).to_csv(index=False), "--keep", "shares")
    assert table[["id", "label", "publisher", "shares", "words"]].to_numpy().tolist() == [
        ["a", 0, "example.com", 5, 5],
        ["b", 1, "example.org", 900, 4],
    ]
    assert "title_words" not in table and "--group publisher" in printed
    assert list(read_table(tmp_path / "table.csv", "label", group="publisher").names) == list(table)[3:]


def test_json_lines_and_a_spreadsheets_csv_give_the_same_table(features):
    from_json, _ = features("\n".join(map(json.dumps, ROWS)), name="articles.jsonl")
    sheet = pd.DataFrame(ROWS).assign(label=["Real", "FAKE"]).rename(columns={"text": "Body", "url": "Link"})
    from_sheet, _ = features("My articles;;\n\n" + sheet.to_csv(index=False, sep=";"))
    pd.testing.assert_frame_equal(from_sheet, from_json)


def test_columns_can_be_named(features):
    content = "story,is fake,paper\nOne two.,yes,The  Daily\nThree.,no,the daily\n"
    table, _ = features(content, "--text", "story", "--label", "is_fake", "--publisher", "paper")
    assert table[["label", "publisher"]].to_numpy().tolist() == [[1, "the daily"], [0, "the daily"]]


def test_what_is_left_out_or_doubtful_is_counted(features):
    table, printed = features("text,label\nSame.,1\nSame.,0\nOther.,\n")
    assert len(table) == 2
    assert "no label: 1." in printed and "leak between folds: 1." in printed


def test_articles_without_labels_are_still_measured(features):
    table, printed = features("text\nOne two three.\n")
    assert table["words"].tolist() == [3] and "--label" in printed


def test_comment_times_become_windows(features):
    table, _ = features("text,label,published,comment_times\nA.,1,2016-09-19 14:00,2016-09-19 14:20\n")
    assert table[["comments_900s", "comments_1800s"]].to_numpy().tolist() == [[0, 1]]


def test_a_formula_stays_text(features):
    table, _ = features("id,text,label,publisher\n=1+1,Words.,1,@sum\n")
    assert (table["id"][0], table["publisher"][0]) == ("'=1+1", "'@sum")


@pytest.mark.parametrize(
    ("content", "options", "cause"),
    [
        ("url,label\nhttps://example.com,1", [], "no column named 'text'"),
        ("text,label\nA.,maybe", [], "line 2: 'maybe'"),
        ("text,label\nA.,1", ["--label", "truth"], "no column named 'truth'"),
        ("text,words\nA.,1", ["--keep", "words"], "already has a column named 'words'"),
        ("text\n" + "a " * 500_001, [], "line 2: the text is over"),
    ],
    ids=["no text", "odd label", "wrong name", "name taken", "too long"],
)
def test_bad_input_names_the_cause_and_writes_nothing(features, tmp_path, content, options, cause):
    assert cause in features(content, *options)[1]
    assert not (tmp_path / "table.csv").exists()


def test_the_articles_are_never_overwritten(features, tmp_path):
    assert "would overwrite" in features("text\nMine.", name="table.csv")[1]
    assert (tmp_path / "table.csv").read_text() == "text\nMine."


@pytest.mark.parametrize(
    ("source", "cause"), [("nothing", "neither a file nor"), ("veritas", "--download veritas")]
)
def test_a_missing_source_says_what_to_do(research, tmp_path, source, cause):
    status, printed = research("features", source, "--out", tmp_path / "table.csv")
    assert status == 1 and cause in printed
