"""The study's fixed set of 172 features, in the paper's ten groups."""

from collections.abc import Sequence

import pandas as pd

from explain_news.article import Article
from explain_news.errors import ExplainNewsError
from explain_news.features import REGISTRY, measure
from explain_news.publisher import publisher_of
from explain_news.ratings import load_ratings
from explain_news_research.feature_table import feature_table

# Spelled out, so that the study stays the same when the registry grows. To come to the paper's 172, it leaves
# out seven near copies of other features and three that almost no post has.
_TEXT_FEATURES = """
    num_sentences avg_sent_word_len var_sent_char_len long_sentences short_sentences passives
    conjunction_openings nouns proper_nouns verbs past_verbs present_verbs base_verbs gerunds participles
    adjectives comparatives superlatives adverbs modals determiners prepositions conjunctions wh_words
    interjections title_verbs title_adjectives title_adverbs title_proper_nouns flesch kincaid dale_chall
    syllables_per_word words avg_word_len var_word_len punct_freq capital_freq types_atoms_ratio
    word_variety long_words shouted_words numbers function_words contractions links hashtags mentions
    exclamations questions commas full_stops colons semicolons dashes hyphens brackets ellipses
    percentages currency quotations quoted_share scare_quotes first_person first_plural second_person
    third_person third_plural impersonal demonstratives indefinites articles auxiliaries negations
    quantifiers attribution officials hearsay weekdays months title_words title_word_len
    title_capital_freq title_shouted_words title_exclamations title_questions title_colons
    title_quotations title_numbers title_function_words title_pointers title_negations hedges certainty
    intensifiers absolutes causation obligation insight contrast urgency conspiracy media_attacks
    political_labels condemnation hype informal theme_anger theme_fear theme_sadness theme_disgust
    theme_joy theme_surprise theme_trust theme_hate theme_ridicule theme_deception theme_shame
    theme_violence theme_death theme_power theme_achievement theme_money theme_work theme_family
    theme_friends theme_religion theme_health theme_body theme_sexual theme_leisure theme_home
    theme_hearing theme_optimism theme_suffering theme_dispute theme_affection positive_words
    negative_words harsh_words title_hype title_emphasis title_positive_words title_negative_words
    toxicity insults swearing title_toxicity headline_support polarity subjectivity polarity_spread
    subjective_words charged_words title_polarity title_subjectivity
"""
TEXT_FEATURES = _TEXT_FEATURES.split()
POST_FEATURES = {
    "BIAS": ("lean",),
    "CRED": (
        "page",
        "rated_quality",
        "rated_factual",
        "rated_traffic",
        "low_credibility",
        "traffic_rank",
        "domain_age",
        "lookalike_distance",
    ),
    "DOML": ("domain", "rated_country"),
    "ENGA": ("shares", "reactions", "comments"),
    "TEMP": ("day_of_week", "about_debate"),
}
_LEANS = {"left": -1, "center": 0, "right": 1}


def study_groups() -> dict[str, str]:
    """Each feature of the study, and the paper's group for it."""
    of_posts = {name: group for group, names in POST_FEATURES.items() for name in names}
    return {**{name: REGISTRY[name].group for name in TEXT_FEATURES}, **of_posts}


def study_features(posts: pd.DataFrame, *, jobs: int = -1) -> pd.DataFrame:
    """A row for each of `buzzfeed_posts`. Text features are missing where a post has no article."""
    stories = posts["story"].dropna()
    text = feature_table(stories, TEXT_FEATURES, jobs=jobs, progress=True).set_axis(stories.index)
    own = {
        "lean": posts["lean"].map(_LEANS),
        "page": codes(posts["page"].tolist()),
        "day_of_week": posts["date"].dt.day_of_week,
        "about_debate": posts["debate"],
    }
    parts = [pd.DataFrame(own), text, _of_sources(posts), posts[list(POST_FEATURES["ENGA"])]]
    return pd.concat(parts, axis=1).loc[posts.index, list(study_groups())].astype(float)


def codes(names: Sequence[str | None]) -> list[float | None]:
    """Names as numbers in alphabetical order, as the paper treats a page or a domain."""
    known = {name: float(code) for code, name in enumerate(sorted(set(filter(None, names))))}
    return [known[name] if name else None for name in names]


def _of_sources(posts: pd.DataFrame) -> pd.DataFrame:
    """Of the linked article's address or, as in the paper, of the page's own site where there is none."""
    if (ratings := load_ratings()) is None:
        raise ExplainNewsError("The study needs the publisher ratings. Run: explain-news --get-ratings")
    urls = [
        story.article.url if story and story.extra["linked_publisher"] else f"https://{site}/"
        for story, site in zip(posts["story"], posts["site"], strict=True)
    ]
    rated = [ratings.of(url) for url in urls]
    columns = {
        "rated_quality": [source.quality for source in rated],
        "rated_factual": [source.factual for source in rated],
        "rated_traffic": [source.traffic for source in rated],
        "low_credibility": [source.cred1_category is not None for source in rated],
        "traffic_rank": [source.rank for source in rated],
        "domain_age": [source.age_years for source in rated],
        "domain": codes([publisher_of(url) for url in urls]),
        "rated_country": codes([source.country for source in rated]),
    }
    likeness = [measure(Article.of("", None, url), ["lookalike_distance"]) for url in urls]
    return pd.DataFrame(likeness, posts.index).assign(**columns)
