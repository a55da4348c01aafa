"""What holds for every feature, so that a new one can't go untested."""

import inspect
import math
import subprocess
import sys

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from explain_news import features
from explain_news.article import Article
from explain_news.features import CRUZ_FEATURES, REGISTRY, lexicons, measure
from explain_news.features.document import Document

VARIED = Article.of(
    """WASHINGTON (AP) - The mayor said on Monday that the U.S. budget isn't final,
    and it was cut by 4.5% to $2,000.
    "We will never accept these disgusting lies," she told officials; they reportedly agreed in January.
    But why do you think the corrupt idiots hate our "plan"?! It's TOTALLY wonderful... Share this now!!
    I saw the best and the worst café 🙂 at https://example.com/a #budget @mayor. Perhaps more will come.""",
    'BREAKING: You won\'t believe this "shocking" plot!',
    "https://www.example.com/a",
)
PIECES = ["The", "mayor", "isn't", "good", "very", "LIES", "U.S.", "é🙂", "3.5", "no one", *"\"'.,!?-(\n"]
texts = st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=40).map(" ".join)


def test_ids_and_labels_are_unique_and_hold_the_papers_nine():
    modules = [module for _, module in inspect.getmembers(features, inspect.ismodule)]
    declared = [feature for module in modules for feature in getattr(module, "FEATURES", [])]
    assert len(declared) == len(REGISTRY) == len({feature.label for feature in declared})
    assert set(CRUZ_FEATURES) <= set(REGISTRY)


def test_a_whole_article_defines_every_feature():
    assert [id for id, value in measure(VARIED).items() if not math.isfinite(value)] == []


@pytest.mark.parametrize("text", ["", " \n ", "?! ... --"])
def test_without_words_everything_is_undefined_and_not_zero(text):
    assert [id for id, value in measure(Article.of(text)).items() if not math.isnan(value)] == []


def test_a_missing_headline_or_address_leaves_the_body_alone():
    whole, bare = measure(VARIED), measure(Article(VARIED.text))
    for id, feature in REGISTRY.items():
        needs_more = feature.field == "title" or feature.group == "CRED" or id == "headline_support"
        assert math.isnan(bare[id]) if needs_more else bare[id] == whole[id], id


def test_a_value_does_not_depend_on_the_others_asked_for():
    assert {id: measure(VARIED, [id])[id] for id in REGISTRY} == measure(VARIED)


def test_paragraph_breaks_and_curly_quotes_change_nothing():
    retyped = Article.of(VARIED.text.replace("\n", " ").replace("'", "’"), VARIED.title, VARIED.url)
    assert measure(retyped) == measure(VARIED)


@given(texts, texts)
@example(VARIED.text, VARIED.title)
def test_values_fit_their_unit_and_evidence_lies_in_the_text(text, title):
    article = Article.of(text, title)
    document = Document(article)
    for id, feature in REGISTRY.items():
        value, source = feature.compute(document), getattr(document, feature.field)
        if math.isnan(value):
            continue
        assert math.isfinite(value), id
        assert feature.unit == "number" or 0 <= value <= (1 if feature.unit == "share" else math.inf), id
        spans = feature.find(source) if feature.find else []
        for start, end in spans:
            assert 0 <= start < end <= len(getattr(article, feature.field)), id
            assert (quoted := getattr(article, feature.field)[start:end]) == quoted.strip(), id
        if feature.unit == "rate" and feature.find:
            assert value == pytest.approx(1000 * len(spans) / len(source.words)), id


def test_every_entry_of_every_word_list_can_be_found():
    lost = []
    for name in lexicons._own_lists().keys() - {"abbreviations", "established_outlets", "contractions"}:
        for entry in lexicons.entries(name):
            text = Document(Article.of(entry)).text
            if text.find(lexicons.own(name)) != [(0, len(entry))]:
                lost.append((name, entry))
    assert lost == []


def test_measuring_needs_no_network_and_no_downloaded_corpus():
    # Guards the undocumented language code that keeps textstat from fetching cmudict.
    script = """
import nltk, sys
attempts = []
def refuse(*what, **_):
    attempts.append(what)
    raise LookupError(what)
nltk.download = nltk.data.find = refuse
sys.addaudithook(lambda event, what: event in ("socket.connect", "socket.getaddrinfo") and refuse(event))
from explain_news.article import Article
from explain_news.features import measure
values = measure(Article.of("The committee deliberated.", "News", "https://example.co.uk/a"))
assert not attempts, attempts
assert values["syllables_per_word"] > 2
"""
    subprocess.run([sys.executable, "-c", script], check=True)
