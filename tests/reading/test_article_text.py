# ruff: noqa: E501 (a paragraph or a piece of markup reads best on one line)
"""What is, and is not, part of the article."""

import pytest
from made_up_pages import (
    HEADLINE,
    OTHER_STORIES,
    PARAGRAPHS,
    TEXT,
    article_page,
    bare_page,
    linked_data,
    paragraphs,
    site_page,
)

from explain_news.article import Article
from explain_news.publisher import publisher_of
from explain_news.reading import read_html, read_text

RANT = (
    "These crooks are lying to all of us again, and anyone who believes a word of it is a complete fool! " * 3
)
CLUTTER = [
    "<figure><img src=a.jpg><figcaption>The ferry crosses the river at dawn on a cold day.</figcaption></figure>",
    '<div class="wp-caption"><img src=a.jpg><p class="wp-caption-text">The ferry crosses at dawn.</p></div>',
    "<figure><img src=a.jpg><p>The ferry crosses the river at dawn on a cold day in March.</p></figure>",
    "<p><img src=a.jpg></p><p><em>The ferry crosses the river at dawn. (Photo: The Riverside Post)</em></p>",
    '<div class="newsletterBox"><h3>The Morning Brief</h3><p>All of the news that you need, by seven.</p></div>',
    "<div><h3>The Morning Brief</h3><p>All of the news that you need, by seven.</p><form><input type=email></form></div>",
    "<p>Sign up for our free newsletter and never miss a story.</p>",
    '<p><strong>READ MORE: <a href="/s">Storm closes the coast road for a third day</a></strong></p>',
    '<h4>Related stories</h4><ul><li><a href="/s">Storm closes the coast road for a third day</a></li></ul>',
    "<aside><p>We have waited long enough for a safe way to walk to school</p></aside>",
    "<div><p>Advertisement</p></div><p>Story continues below advertisement</p>",
    "<p>Your browser does not support the video element.</p>",
    f'<p style="display:none">{RANT}</p>',
]
ENDINGS = [
    f'<section id="comments">{paragraphs([RANT] * 12)}</section>',
    f'<ol class="commentlist"><li><p>{RANT}</p></li></ol>',
    f"<section><h2>14 Comments</h2><div><b>reader1</b><p>{RANT}</p></div></section>",
    f"<h3>What readers are saying</h3><div><p>{RANT}</p></div>",
    f'<div itemprop="comment" itemscope><p>{RANT}</p></div>',
    "<p>(Reporting by the city desk; Editing by the night desk)</p>",
    "<p>The county desk contributed to this report.</p>",
    "<p>Have a tip? Email the newsroom at tips@riverside.example.</p>",
    "<p>Like this story? Share it with a friend!</p>",
    "<p>The post Council approves new footbridge appeared first on The Riverside Post.</p>",
    "<p>Copyright 2024 The Riverside Post. All rights reserved.</p>",
]


@pytest.mark.parametrize("clutter", CLUTTER)
def test_clutter_between_the_paragraphs_is_left_out(clutter):
    assert (
        read_html(article_page(paragraphs(PARAGRAPHS[:5]) + clutter + paragraphs(PARAGRAPHS[5:]))).text
        == TEXT
    )


@pytest.mark.parametrize("ending", ENDINGS)
def test_comments_and_credits_are_left_out(ending):
    assert read_html(article_page(paragraphs() + ending)).text == TEXT


@pytest.mark.parametrize(
    "sentence",
    [
        "Copyright law has not kept up with the times, the librarian said.",
        "Sign up now, the poster urged, and hundreds of residents did so.",
        "Heavy rain contributed to the delay, according to this report.",
        "Get rid of the newsletter, one member said, and the savings will pay for the lights.",
        '"Click here to claim your prize," the message read.',
    ],
)
def test_a_sentence_that_only_resembles_clutter_is_kept(sentence):
    texts = [*PARAGRAPHS[:5], sentence, *PARAGRAPHS[5:]]
    assert read_html(article_page(paragraphs(texts))).text == "\n".join(texts)


@pytest.mark.parametrize("name", ["tone-comment", "post has-comments", "newsletter-post", "related-layout"])
def test_an_article_is_kept_whatever_its_wrapper_is_called(name):
    assert read_html(article_page(f'<div class="{name}">{paragraphs()}</div>')).text == TEXT


def test_an_article_split_over_several_containers_is_read_whole():
    chunks = "".join(
        f'<div class="grid"><div class="article__body">{paragraphs(PARAGRAPHS[start:end])}</div></div><div></div>'
        for start, end in ((0, 6), (6, 8), (8, 10))
    )
    assert read_html(site_page(f"<h1>{HEADLINE}</h1>{chunks}")).text == TEXT


def test_the_next_article_of_an_endless_page_is_left_out():
    teasers = [teaser for _, teaser in OTHER_STORIES]
    articles = "".join(
        f'<article><h1>{title}</h1><div class="article__body">{paragraphs(texts)}</div></article>'
        for title, texts in ((HEADLINE, PARAGRAPHS), (OTHER_STORIES[0][0], teasers))
    )
    assert read_html(site_page(articles)).text == TEXT


@pytest.mark.parametrize(
    "body",
    [
        paragraphs(),
        "<br><br>".join(PARAGRAPHS),
        "".join(f"<div>{text}</div>" for text in PARAGRAPHS),
        f"<table><tr><td>{paragraphs()}</td></tr></table>",
        f"<form>{paragraphs()}</form>",
        paragraphs(text.replace("the", "<i>the</i>").replace(" and ", "\n and ") for text in PARAGRAPHS),
        "".join(f"<div>{text.replace(' the ', chr(10) + 'the ')}</div>" for text in PARAGRAPHS),
    ],
    ids=["paragraphs", "breaks", "divs", "table", "form", "inline", "wrapped source"],
)
def test_a_page_gives_the_same_article_as_its_text(body):
    url = "https://riverside.example/bridge"
    as_row = Article.of("\n\n".join(PARAGRAPHS), HEADLINE, url)
    assert read_html(bare_page(HEADLINE, f"<h1>{HEADLINE}</h1>{body}"), url) == as_row
    assert read_text(TEXT, HEADLINE, url) == as_row


@pytest.mark.parametrize("title", [f"{HEADLINE} - The Riverside Post", f"Riverside Post | {HEADLINE}"])
def test_the_headline_loses_the_sites_name(title):
    assert read_html(bare_page(title, paragraphs())).title == HEADLINE


def test_a_page_cannot_claim_another_publisher():
    head = '<link rel="canonical" href="https://www.bbc.co.uk/a"><meta property="og:url" content="https://bbc.co.uk/a">'
    assert read_html(article_page(head=head)).url is None
    assert read_html(article_page(head=head), "https://hoax.example/a").url == "https://hoax.example/a"


@pytest.mark.parametrize(
    ("url", "publisher"),
    [
        ("https://www.bbc.co.uk/news/a", "bbc.co.uk"),
        ("https://web.archive.org/web/2020id_/http://edition.cnn.com/a", "cnn.com"),
        ("https://www-bbc-com.cdn.ampproject.org/c/s/www.bbc.com/a.amp", "bbc.com"),
        ("https://www.google.com/amp/s/amp.theguardian.com/a", "theguardian.com"),
        ("https://someone.blogspot.com/a", "someone.blogspot.com"),
        ("https://hoax.com/web.archive.org/web/2020/https://bbc.com/a", "hoax.com"),
        ("https://bbc.com@hoax.com/a", "hoax.com"),
        ("https://hoax.com\\@bbc.com/a", "hoax.com"),
        (None, None),
    ],
)
def test_the_publisher_is_the_original_address(url, publisher):
    assert publisher_of(url) == publisher


@pytest.mark.parametrize(
    ("title", "url", "head", "genre"),
    [
        (HEADLINE, "https://riverside.example/opinion/bridge", "", "opinion"),
        (HEADLINE, "https://opinion.riverside.example/2024/bridge", "", "opinion"),
        (f"Editorial: {HEADLINE}", None, "", "opinion"),
        (HEADLINE, None, linked_data("OpinionNewsArticle"), "opinion"),
        (HEADLINE, None, '<meta property="article:section" content="Opinion &amp; Analysis">', "opinion"),
        (HEADLINE, None, linked_data("ClaimReview"), "fact_check"),
        ("Fact check: the bridge is not made of gold", None, "", "fact_check"),
        ("Fact-checking the mayor's claims on the bridge", None, "", "fact_check"),
        (HEADLINE, "https://riverside.example/fact-check-bridge-gold", "", "fact_check"),
        (HEADLINE, "https://riverside.example/satire/bridge", "", "satire"),
        ("Opinion polls favour the bridge", "https://riverside.example/news/opinion-polls", "", None),
        (
            "Network ends its fact-checking program",
            "https://riverside.example/network-ends-fact-checking",
            "",
            None,
        ),
    ],
)
def test_a_pages_own_label_gives_its_genre(title, url, head, genre):
    assert read_html(article_page(title=title, head=head), url).genre == genre
