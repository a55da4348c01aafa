"""Known values, worked out from the texts below."""

import pytest

from explain_news.article import Article
from explain_news.features import REGISTRY, measure
from explain_news.features.document import Document, Text, sentence_spans
from explain_news.features.source import imitated_outlet

# From easy to hard.
GRADED = [
    "The cat sat on the mat. The dog ran to the park. We had fun in the sun.",
    "The council approved the yearly budget on Monday. Several members wanted more money for the library. "
    "The mayor promised another meeting.",
    "Municipal authorities characterised the unprecedented expenditure as fundamentally incompatible with "
    "constitutional obligations. Independent commentators nevertheless anticipated considerable "
    "administrative complications throughout implementation. Parliamentary representatives unanimously "
    "recommended comprehensive reconsideration of international environmental legislation.",
]


def value(id, text, title=None, url=None):
    return measure(Article.of(text, title, url), [id])[id]


def evidence(id, text):
    feature = REGISTRY[id]
    return [text[start:end] for start, end in feature.find(Document(Article(text, text)).text)]


def test_cruzs_nine_and_the_counts():
    expected = {
        "words": 6,
        "num_sentences": 2,
        "avg_sent_word_len": 3,
        "avg_sent_char_len": (8 + 17) / 2,
        "var_sent_char_len": 4.5**2,
        "avg_word_len": 19 / 6,
        "var_word_len": 5 / 36,
        "punct_freq": 2 / 26,
        "capital_freq": 2 / 26,
        "types_atoms_ratio": 4 / 6,
        "exclamations": 1000 / 6,
    }
    assert measure(Article.of("The cat. The cat ran home!"), expected) == pytest.approx(expected)


def test_readability_formulas_on_words_of_one_syllable():
    expected = {
        "flesch": 206.835 - 1.015 * 6 - 84.6,
        "kincaid": 0.39 * 6 + 11.8 - 15.59,
        "fog": 0.4 * 6,
        "lix": 6,
    }
    assert measure(Article.of(GRADED[0]), expected) == pytest.approx(expected)


@pytest.mark.parametrize("id", [id for id, feature in REGISTRY.items() if feature.topic == "readability"])
def test_readability_orders_graded_texts(id):
    easy, middling, hard = (value(id, text) * (-1 if id == "flesch" else 1) for text in GRADED)
    assert easy < middling < hard


@pytest.mark.parametrize(
    "sentences",
    [
        ["The U.S. Senate met at 3.30 p.m. on Jan. 5.", "It rose."],
        ['He asked, "Why?"', "Nobody knew!", "(It was late.)"],
        ["It didn't.", "Prices rose 2.5% in example.com's shop."],
    ],
)
def test_sentences(sentences):
    text = " ".join(sentences)
    assert [text[start:end] for start, end in sentence_spans(Text(text))] == sentences


def test_a_text_without_full_stops_is_cut_into_sentences():
    assert value("num_sentences", "word " * 200) == 3


@pytest.mark.parametrize(
    ("id", "text", "quoted"),
    [
        ("shouted_words", "NASA and the FBI are NOT HIDING it.", ["NOT", "HIDING"]),
        ("exclamations", '"We will win this race!" he said. Nonsense!', ["!"]),
        ("insults", '🙂 "They are all idiots and fools," he said. What a clown.', ["clown"]),
        ("scare_quotes", 'The "experts" said, "We have no more data."', ['"experts"']),
        ("quotations", 'The "experts" said, "We have no more data."', ['"We have no more data."']),
        ("attribution", "According to the mayor, it closed.", ["According to"]),
        ("media_attacks", "The Mainstream Media hid it.", ["Mainstream Media"]),
        ("contractions", "They're sure it isn't the mayor's.", ["'re", "n't"]),
        ("numbers", "Some 1,200.5 tons in 3 days.", ["1,200.5", "3"]),
        ("passives", "The bridge was built last year.", ["was built"]),
        ("superlatives", "It is the biggest bridge.", ["biggest"]),
        ("theme_death", "The funeral was on Monday.", ["funeral"]),
        ("harsh_words", "A tragedy and a delay.", ["tragedy"]),
        ("charged_words", "The road is long and terrible.", ["terrible"]),
        ("toxicity", "It rained. What an idiot. It stopped.", ["What an idiot."]),
        ("title_hype", "Shocking plan for the bridge", ["Shocking"]),
    ],
)
def test_evidence_is_the_words_a_reader_would_point_at(id, text, quoted):
    assert evidence(id, text) == quoted


def test_a_negation_turns_the_sentiment():
    assert value("polarity", "It isn't good.") < 0 < value("polarity", "It is good.")


def test_opinion_is_more_subjective_than_a_report():
    assert (
        value("subjectivity", "What a wonderful idea.")
        > 0.9
        > 0.1
        > value("subjectivity", "It shut at noon.")
    )


def test_headline_support_counts_content_words():
    assert value("headline_support", "The bridges reopened.", "The bridge is haunted") == 0.5


@pytest.mark.parametrize(
    ("url", "outlet"),
    [
        ("abcnews.com.co/a", "abcnews.com"),
        ("https://washingtonpost.pm", "washingtonpost.com"),
        ("https://b1oomberg.com", "bloomberg.com"),
        ("https://edition.cnn.com", None),
        ("https://huffingtonpost.com.au", None),
        ("https://example.com/cnn.com", None),
    ],
)
def test_lookalike_domains(url, outlet):
    assert imitated_outlet(url) == outlet


@pytest.mark.parametrize("id", ["political_labels", "hearsay", "condemnation", "hype"])
def test_everyday_senses_of_charged_words_do_not_count(id):
    text = "She told Business Insider that she woke up lying on the floor after being exposed to smoke."
    assert value(id, text) == 0
