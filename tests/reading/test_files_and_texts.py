import gzip
import quopri
import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st
from made_up_pages import PARAGRAPHS, TEXT, article_page, outcome

from explain_news.reading import is_address, limits, read_bytes, read_html, read_source, read_text

PAGE = article_page()
SINGLE_FILE = (
    b'From: <Saved by Blink>\r\nMIME-Version: 1.0\r\nContent-Type: multipart/related; boundary="B"\r\n\r\n'
    b"--B\r\nContent-Type: text/html\r\nContent-Transfer-Encoding: quoted-printable\r\n\r\n%s\r\n--B--\r\n"
) % quopri.encodestring(PAGE.encode())
SAVED = {
    "page": PAGE.encode(),
    "page with a mark": PAGE.encode("utf-8-sig"),
    "packed page": gzip.compress(PAGE.encode()),
    "single file": SINGLE_FILE,
    "text": TEXT.encode(),
    "windows text": TEXT.replace("\n", "\r\n\r\n").encode("utf-16"),
    "wrapped text": "\n\n".join(textwrap.fill(paragraph, 72) for paragraph in PARAGRAPHS).encode(),
}


@pytest.mark.parametrize("form", SAVED)
def test_a_file_is_read_however_it_was_saved(tmp_path, form):
    path = tmp_path / "saved story"
    path.write_bytes(SAVED[form])
    assert read_source(str(path)).text == read_source(path.as_uri()).text == TEXT


def test_a_missing_file_or_a_folder_is_bad_input(tmp_path):
    assert outcome(read_source, "story.html") == outcome(read_source, str(tmp_path)) == "bad_input"


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("example.com", True),
        ("example.com/a.html", True),
        ("localhost:80", True),
        ("a.html", False),
        ("a/b", False),
    ],
)
def test_an_address_is_told_from_a_file(typed, expected):
    assert is_address(typed) == expected


@pytest.mark.parametrize(("words", "expected"), [(0, "too_short"), (49, "too_short"), (50, "read")])
def test_fifty_words_are_enough(words, expected):
    assert outcome(read_text, " ".join(TEXT.split()[:words])) == expected


@pytest.mark.parametrize(
    "sentence",
    [
        "Le conseil municipal a voté mardi pour la construction d'une passerelle sur la rivière. ",
        "De raad heeft dinsdag besloten of er een brug over de rivier komt, wat hij eerder had beloofd. ",
        "Byrådet har besluttet at bygge en bro, som skal have plads til at cykle og at gå over åen. ",
        "Городской совет во вторник проголосовал за строительство моста через реку. ",
        "市议会周二投票决定在河上修建一座人行桥。",
    ],
)
def test_another_language_is_named(sentence):
    assert outcome(read_text, sentence * 8) == "not_english"
    assert outcome(read_html, article_page(f"<p>{sentence * 8}</p>")) == "not_english"


@pytest.mark.parametrize(
    "content",
    [
        lambda: b" " * (limits.MAX_BYTES + 1),
        lambda: gzip.compress(b" " * (limits.MAX_BYTES + 1), 1),
        lambda: b"word " * (limits.MAX_WORDS + 1),
        lambda: b"<html>" + b"<br>" * limits.MAX_ELEMENTS,
        lambda: b"<html>" + b"<div>" * limits.MAX_DEPTH,
        lambda: b"<html><p " + b"a=1 " * (limits.MAX_ATTRIBUTES + 1),
    ],
    ids=["bytes", "unpacked bytes", "words", "elements", "depth", "attributes"],
)
def test_input_past_a_limit_is_refused(content):
    assert outcome(read_bytes, content()) == "too_large"


def test_nesting_within_the_limit_loses_nothing():
    assert read_html(PAGE.replace("<article>", "<div>" * (limits.MAX_DEPTH - 10) + "<article>")).text == TEXT


FRAGMENTS = [
    *("<h1>", "</h1>", "<h2>", "</h2>", "<p>", "</p>", "<div class=comments>", "<div class=promo>", "</div>"),
    *('<a href="/one">', '<a href="/two">', '<a href="/three">', "</a>", "<table><tr><td>", "<li>", "<br>"),
    *("<input type=email>", "<html class=paywall>", "<script type=application/ld+json>[{}]</script>", "&#1;"),
    *PARAGRAPHS[:3],
]


@given(st.lists(st.sampled_from(FRAGMENTS) | st.text(max_size=8), max_size=80).map("".join))
def test_any_markup_is_read_or_refused(markup):
    if outcome(read_html, markup) == "read":
        assert len(read_html(markup).text.split()) >= limits.MIN_WORDS
