import json
import zipfile

import pytest

from explain_news.download import checksum
from explain_news.errors import ExplainNewsError
from explain_news_research.corpora import CATALOGUE, babe_sentences, buzzfeed_posts, load, semeval

ARTICLES = b"""<articles><article id="1" title="First"><p>One
line.</p><p>Two <a href="x">linked</a>.</p></article>
<article id="2" title="Second">Three.</article></articles>"""
TRUTH = b"""<articles><article id="2" hyperpartisan="true" url="http://www.example.org/b"/>
<article id="1" hyperpartisan="false" url="http://example.com/a"/></articles>"""


def body(topic):
    return f"The council discussed the {topic} for an hour, and then it voted. " * 6


@pytest.fixture
def publish(tmp_path):
    def write(corpus, files, zipped=False):
        folder = tmp_path / corpus
        folder.mkdir(exist_ok=True)
        with zipfile.ZipFile(folder / "set.zip", "w") as archive:
            for name, content in files.items():
                archive.writestr(name, content)
            if not zipped:
                archive.extractall(folder)
                (folder / "set.zip").unlink()
        return load(corpus, tmp_path)

    return write


@pytest.mark.parametrize("zipped", [True, False])
def test_semeval_joins_on_id_and_a_changed_file_is_read_again(publish, zipped):
    files = {"articles-training-byarticle-1.xml": ARTICLES, "ground-truth-training-byarticle-1.xml": TRUTH}
    assert [(s.article.text, s.label, s.publisher) for s in publish("semeval2019", files, zipped)] == [
        ("One line.\nTwo linked.", 0, "example.com"),
        ("Three.", 1, "example.org"),
    ]
    files["articles-training-byarticle-1.xml"] = ARTICLES.replace(b"Three", b"Four")
    assert publish("semeval2019", files, zipped)[1].article.text == "Four."


@pytest.mark.parametrize(
    ("articles", "truth", "cause"),
    [
        (ARTICLES, TRUTH.replace(b'"2"', b'"3"'), "for id 2"),
        (b"<a>", TRUTH, "well-formed"),
        (b"<a/>", TRUTH, "no <article>"),
    ],
)
def test_bad_xml_names_the_cause(articles, truth, cause):
    with pytest.raises(ExplainNewsError, match=cause):
        semeval.parse(articles, truth)


def test_a_crawl_loses_its_error_pages_boilerplate_and_fact_checks(publish):
    pages = [
        ("https://web.archive.org/web/2017/http://example.com/story", body("budget")),
        ("https://example.org/gone", "Page not found. " + body("park")),
        ("https://example.org/", body("bridge")),
        ("https://www.politifact.com/check", body("claim")),
        ("https://example.net/short", "Too short."),
        *((f"https://example.net/{number}", body("cookies")) for number in range(3)),
    ]
    files = {
        f"fake/politifact{number}/news content.json": json.dumps(
            {"url": url, "text": text, "title": f"Title {number}", "publish_date": None}
        )
        for number, (url, text) in enumerate(pages)
    }
    assert [(s.publisher, s.label) for s in publish("fakenewsnet", files)] == [("example.com", 1)]


def test_pasted_stories_give_their_title_address_and_windows_text(publish):
    files = {
        "finalFake/1.txt": f"A title\r\nhttp://example.com/a\r\n{body('café')}".encode("cp1252"),
        "finalSatire/2.txt": f"Another\n{body('moon')}",
    }
    fake, satire = publish("golbeck2018", files)
    assert (fake.article.title, fake.publisher, fake.label) == ("A title", "example.com", 1)
    assert "café" in fake.article.text
    assert (satire.satire, satire.label) == (True, None)


def test_a_damaged_archive_says_where_to_get_another(tmp_path):
    (tmp_path / "horne2017").mkdir()
    (tmp_path / "horne2017/set.zip").write_text("cut short")
    with pytest.raises(ExplainNewsError, match=r"damaged.*--download horne2017"):
        load("horne2017", tmp_path)


def test_the_published_files_are_the_catalogued_ones(real_data):
    for corpus in CATALOGUE.values():
        for file in corpus.files:
            assert checksum(corpus.folder(real_data) / file.name) == file.sha256


@pytest.mark.parametrize(
    ("name", "stories", "positive"),
    [
        ("semeval2019", 645, 238),
        ("buzzfeed", 1490, 285),
        ("fakenewsnet", 566, 258),
        ("horne2017", 325, 123),
        ("golbeck2018", 474, 272),
        ("veritas", 393, 217),
        ("recovery", 1897, 602),
    ],
)
def test_the_published_sets_have_the_documented_sizes(real_data, name, stories, positive):
    loaded = load(name, real_data)
    assert (len({story.id for story in loaded}), sum(story.label == 1 for story in loaded)) == (
        stories,
        positive,
    )


def test_buzzfeeds_posts_and_babes_sentences_are_the_papers(real_data):
    posts = buzzfeed_posts(real_data)
    assert (len(posts), posts["label"].count(), posts["label"].sum()) == (2282, 2018, 349)
    assert sum(sentence.label for sentence in babe_sentences(real_data)) == 1810
