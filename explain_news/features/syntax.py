"""Language structure (SYNT): sentence shape and parts of speech."""

from explain_news.features.document import Span, Text, sentence_lengths, sentence_spans, sentences, tags
from explain_news.features.feature import Family, Finder, mean, own_voice, tagged, variance

_BODY, _HEADLINE = Family("SYNT"), Family("SYNT", "title")
_FORMS_OF_BE = {"is", "are", "was", "were", "be", "been", "being"}
_VERBS = ("VB", "VBD", "VBG", "VBN", "VBP", "VBZ")


def _characters(text: Text) -> list[int]:
    return [end - start for start, end in sentence_spans(text)]


def _with_length(lengths: range) -> Finder:
    return lambda text: [
        span
        for span, words in zip(sentence_spans(text), sentence_lengths(text), strict=True)
        if words in lengths
    ]


def _passives(text: Text) -> list[Span]:
    return [
        text.span(index, index + 1)
        for index, tag in enumerate(tags(text)[1:])
        if tag == "VBN" and text.lower[index] in _FORMS_OF_BE
    ]


def _conjunction_openings(text: Text) -> list[Span]:
    return [
        text.span(each[0]) for each in sentences(text) if text.lower[each[0]] in {"and", "but", "so", "or"}
    ]


FEATURES = [
    _BODY.number("num_sentences", "Sentences", lambda text: len(sentences(text)), "count", topic="length"),
    _BODY.number(
        "avg_sent_word_len", "Words per sentence", lambda t: mean(sentence_lengths(t)), topic="pace"
    ),
    _BODY.number(
        "avg_sent_char_len", "Characters per sentence", lambda t: mean(_characters(t)), topic="pace"
    ),
    _BODY.number("var_sent_char_len", "Variance of sentence length", lambda t: variance(_characters(t))),
    _BODY.sentence_share(
        "long_sentences", "Sentences of 35 words or more", _with_length(range(35, 999)), "pace"
    ),
    _BODY.sentence_share(
        "short_sentences", "Sentences of 6 words or fewer", _with_length(range(1, 7)), "pace"
    ),
    _BODY.occurrences("passives", "Passive verbs", _passives),
    _BODY.occurrences(
        "conjunction_openings",
        'Sentences that open with "and", "but" or "so"',
        own_voice(_conjunction_openings),
    ),
    _BODY.occurrences("nouns", "Common nouns", tagged("NN", "NNS")),
    _BODY.occurrences("proper_nouns", "Names of people, places and bodies", tagged("NNP", "NNPS")),
    _BODY.occurrences("verbs", "Verbs", tagged(*_VERBS)),
    _BODY.occurrences("past_verbs", "Past-tense verbs", tagged("VBD"), "tense"),
    _BODY.occurrences("present_verbs", "Present-tense verbs", own_voice(tagged("VBP", "VBZ")), "tense"),
    _BODY.occurrences("base_verbs", "Infinitives and commands", tagged("VB")),
    _BODY.occurrences("gerunds", 'Verbs in "-ing"', tagged("VBG")),
    _BODY.occurrences("participles", "Past participles", tagged("VBN")),
    _BODY.occurrences("adjectives", "Adjectives", tagged("JJ")),
    _BODY.occurrences("comparatives", "Comparatives", tagged("JJR", "RBR")),
    _BODY.occurrences("superlatives", "Superlatives", tagged("JJS", "RBS")),
    _BODY.occurrences("adverbs", "Adverbs outside quotations", own_voice(tagged("RB")), "emphasis"),
    _BODY.occurrences("modals", "Modal verbs", tagged("MD")),
    _BODY.occurrences("determiners", "Determiners", tagged("DT")),
    _BODY.occurrences("prepositions", "Prepositions", tagged("IN", "TO")),
    _BODY.occurrences("conjunctions", "Conjunctions", tagged("CC")),
    _BODY.occurrences("wh_words", 'Words such as "who", "what" and "why"', tagged("WDT", "WP", "WP$", "WRB")),
    _BODY.occurrences("interjections", "Interjections", tagged("UH")),
    _HEADLINE.occurrences("title_verbs", "Verbs in the headline", tagged(*_VERBS)),
    _HEADLINE.occurrences("title_adjectives", "Adjectives in the headline", tagged("JJ", "JJR", "JJS")),
    _HEADLINE.occurrences("title_adverbs", "Adverbs in the headline", tagged("RB")),
    _HEADLINE.occurrences("title_proper_nouns", "Names in the headline", tagged("NNP", "NNPS")),
]
