"""Lexical features (LEXI): length, vocabulary, punctuation, pronouns and sourcing."""

import string

from explain_news.features.document import Span, Text, in_speech, quotations, speech
from explain_news.features.feature import Family, listed, matching, mean, own_voice, ratio, variance
from explain_news.features.pattern import english

_BODY, _HEADLINE = Family("LEXI"), Family("LEXI", "title")
_WINDOW = 50
_EXCLAMATIONS, _QUESTIONS = matching("!"), matching(r"\?")
_NUMBERS = matching(r"(?<![\w.,])\d+(?:[.,]\d+)*")


def _word_lengths(text: Text) -> list[int]:
    return [len(word) for word in text.words]


def _capital_share(text: Text) -> float:
    return sum(map(str.isupper, text.text)) / len(text.text)


def _windowed_variety(text: Text) -> float:
    """The type-token ratio in windows of 50 words, which doesn't fall with length."""
    starts = range(0, len(text.words) - _WINDOW + 1, _WINDOW)
    return mean([len(set(text.words[start : start + _WINDOW])) / _WINDOW for start in starts])


def _shouted(text: Text) -> list[Span]:
    """Ordinary words in capitals. Acronyms and datelines are not in the dictionary in lower case."""
    dictionary = english().lexicon
    return [
        text.span(index)
        for index, token in enumerate(text.tokens)
        if len(token) > 2 and token.isupper() and token.isalpha()
        if token.lower() in dictionary
        and (len(token) > 4 or token not in dictionary or token in _SHORT_SHOUTS)
    ]


# Short words that the dictionary also lists in capitals, as if they were acronyms.
_SHORT_SHOUTS = {
    "NOT",
    "ALL",
    "YOU",
    "THE",
    "AND",
    "NOW",
    "THIS",
    "THAT",
    "VERY",
    "JUST",
    "ONLY",
    "ARE",
    "ANY",
}


def _scare_quotes(text: Text) -> list[Span]:
    return sorted(set(quotations(text)) - set(speech(text)))


def _quoted_share(text: Text) -> float:
    quoted = in_speech(text)
    return mean([quoted[index] for index in text.word_indexes])


FEATURES = [
    _BODY.number("words", "Words", lambda text: len(text.words), "count", topic="length"),
    _BODY.number("characters", "Characters", lambda text: len(text.text), "count", topic="length"),
    _BODY.number(
        "avg_word_len", "Letters per word", lambda text: mean(_word_lengths(text)), topic="word_length"
    ),
    _BODY.number("var_word_len", "Variance of word length", lambda text: variance(_word_lengths(text))),
    _BODY.number(
        "punct_freq",
        "Share of punctuation",
        lambda text: sum(map(text.text.count, string.punctuation)) / len(text.text),
        "share",
    ),
    _BODY.number("capital_freq", "Share of capital letters", _capital_share, "share"),
    _BODY.number(
        "types_atoms_ratio",
        "Distinct words",
        lambda t: ratio(len(set(t.words)), len(t.words)),
        "share",
        topic="variety",
    ),
    _BODY.number("word_variety", "Distinct words in every 50", _windowed_variety, "share", topic="variety"),
    _BODY.occurrences("long_words", "Words of 9 letters or more", matching(r"\b[^\W\d]{9,}"), "word_length"),
    _BODY.occurrences("shouted_words", "Words in capitals", own_voice(_shouted)),
    _BODY.occurrences("numbers", "Figures", _NUMBERS),
    _BODY.occurrences("function_words", "Function words", listed("function_words")),
    _BODY.occurrences("contractions", "Contractions outside quotations", own_voice(listed("contractions"))),
    _BODY.occurrences("links", "Web addresses", matching(r"\b(?:https?://|www\.|pic\.twitter\.com)\S+")),
    _BODY.occurrences("hashtags", "Hashtags", matching(r"(?<!\w)#[^\W\d]\w*")),
    _BODY.occurrences("mentions", "Social media handles", matching(r"(?<!\w)@\w+")),
    _BODY.occurrences("exclamations", "Exclamation marks", own_voice(_EXCLAMATIONS), "exclaiming"),
    _BODY.occurrences("questions", "Questions that the writer asks", own_voice(_QUESTIONS)),
    _BODY.occurrences("repeated_marks", 'Runs such as "!!" and "?!"', matching("[!?]{2,}"), "exclaiming"),
    _BODY.occurrences("commas", "Commas", matching(",")),
    _BODY.occurrences("full_stops", "Full stops", matching(r"(?<!\.)\.(?![.\w])")),
    _BODY.occurrences("colons", "Colons", matching(r":(?![\d/])")),
    _BODY.occurrences("semicolons", "Semicolons", matching(";")),
    _BODY.occurrences("dashes", "Dashes", matching("[—–]|--+|(?<= )-(?= )")),
    _BODY.occurrences("hyphens", "Hyphens", matching(r"(?<=\w)-(?=\w)")),
    _BODY.occurrences("brackets", "Brackets", matching(r"[(\[]")),
    _BODY.occurrences("ellipses", "Trailing dots", own_voice(matching(r"\.{3,}"))),
    _BODY.occurrences("percentages", "Percentages", matching(r"%|\bper ?cent\b")),
    _BODY.occurrences("currency", "Sums of money", matching(r"[$£€]\d[\d,.]*")),
    _BODY.occurrences("quotations", "Direct quotations", speech, "quoting"),
    _BODY.number("quoted_share", "Share of words that are quoted", _quoted_share, "share", speech, "quoting"),
    _BODY.occurrences("scare_quotes", "Single words or phrases in quotation marks", _scare_quotes),
    _BODY.occurrences("first_person", 'The writer\'s "I" and "my"', own_voice(listed("i")), "first_person"),
    _BODY.occurrences(
        "first_plural", 'The writer\'s "we" and "our"', own_voice(listed("we")), "first_person"
    ),
    _BODY.occurrences("second_person", 'Addressing the reader as "you"', own_voice(listed("you"))),
    _BODY.occurrences("third_person", '"He" and "she"', listed("he_she")),
    _BODY.occurrences("third_plural", '"They" and "them"', own_voice(listed("they"))),
    _BODY.occurrences("impersonal", '"It" and "its"', listed("it")),
    _BODY.occurrences("demonstratives", '"This", "these" and "those"', own_voice(listed("demonstratives"))),
    _BODY.occurrences(
        "indefinites", 'Words such as "anyone" and "everything"', own_voice(listed("indefinites")), "sweeping"
    ),
    _BODY.occurrences("articles", '"A" and "the"', listed("articles")),
    _BODY.occurrences("auxiliaries", "Auxiliary verbs", listed("auxiliaries")),
    _BODY.occurrences("negations", "Negations outside quotations", own_voice(listed("negations"))),
    _BODY.occurrences("quantifiers", "Words of quantity", listed("quantifiers")),
    _BODY.occurrences("attribution", "Statements attributed to a source", listed("attribution"), "sourcing"),
    _BODY.occurrences("officials", "Mentions of officials and experts", listed("officials"), "sourcing"),
    _BODY.occurrences("hearsay", "Hearsay", own_voice(listed("hearsay"))),
    _BODY.occurrences("weekdays", "Events tied to a named day", listed("weekdays"), "dating"),
    _BODY.occurrences("months", "Events tied to a named month", listed("months"), "dating"),
    _HEADLINE.number("title_words", "Words in the headline", lambda text: len(text.words), "count"),
    _HEADLINE.number(
        "title_word_len", "Letters per word in the headline", lambda text: mean(_word_lengths(text))
    ),
    _HEADLINE.number("title_capital_freq", "Share of capitals in the headline", _capital_share, "share"),
    _HEADLINE.occurrences("title_shouted_words", "Headline words in capitals", _shouted),
    _HEADLINE.occurrences("title_exclamations", "Exclamation marks in the headline", _EXCLAMATIONS),
    _HEADLINE.occurrences("title_questions", "Question marks in the headline", _QUESTIONS),
    _HEADLINE.occurrences("title_colons", "Colons in the headline", matching(":")),
    _HEADLINE.occurrences("title_quotations", "Quotations in the headline", quotations),
    _HEADLINE.occurrences("title_numbers", "Figures in the headline", _NUMBERS),
    _HEADLINE.occurrences("title_function_words", "Function words in the headline", listed("function_words")),
    _HEADLINE.occurrences("title_second_person", '"You" in the headline', listed("you")),
    _HEADLINE.occurrences(
        "title_pointers",
        'Teasing words such as "this" in the headline',
        listed("demonstratives", "he_she", "they"),
    ),
    _HEADLINE.occurrences("title_negations", "Negations in the headline", listed("negations")),
]
