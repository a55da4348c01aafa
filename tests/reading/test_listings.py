# ruff: noqa: E501 (a paragraph or a piece of markup reads best on one line)
import pytest
from made_up_pages import (
    OTHER_STORIES,
    PARAGRAPHS,
    TEXT,
    article_page,
    linked_data,
    outcome,
    paragraphs,
    site_page,
)

from explain_news.reading import read_html

CARDS = {
    "linked headings": '<article><h2><a href="/s/{n}">{title}</a></h2><p>{teaser}</p></article>',
    "whole card is a link": '<a href="/s/{n}"><div><h3>{title}</h3><p>{teaser}</p></div></a>',
    "read more": '<div><h2>{title}</h2><p>{teaser}</p><a href="/s/{n}">Read more</a></div>',
    "read more in the teaser": '<div><h2>{title}</h2><p>{teaser} <a href="/s/{n}">Continue reading</a></p></div>',
    "empty overlay link": '<div><a href="/s/{n}" aria-label="{title}"></a><h3>{title}</h3><p>{teaser}</p></div>',
    "linked picture": '<div><a href="/s/{n}"><img src="/{n}.jpg"></a><h3>{title}</h3><p>{teaser}</p></div>',
    "link and teaser in a line": '<li><a href="/s/{n}">{title}</a> – {teaser}</li>',
    "spans": '<div><a href="/s/{n}"><span>{title}</span></a><span>{teaser}</span><time>2h ago</time></div>',
    "headlines only": '<li><a href="/s/{n}">{title}</a></li>',
    "table": '<table><tr><td><a href="/s/{n}"><b>{title}</b></a><br>{teaser}</td></tr></table>',
    "long excerpts": '<article><h2><a href="/s/{n}">{title}</a></h2><p>{teaser} {filler} […]</p></article>',
}
HEADS = {
    "undeclared": "",
    "website": '<meta property="og:type" content="website">',
    "called an article": '<meta property="og:type" content="article">',
}


def cards(card):
    filler = " ".join(PARAGRAPHS[:3])
    return "".join(
        card.format(n=n, title=title, teaser=teaser, filler=filler)
        for n, (title, teaser) in enumerate(OTHER_STORIES)
    )


@pytest.mark.parametrize("head", HEADS)
@pytest.mark.parametrize("card", CARDS)
def test_a_section_page_is_not_an_article(card, head):
    page = site_page(f"<h1>Local news</h1>{cards(CARDS[card])}", "Local news", HEADS[head])
    assert outcome(read_html, page) == "not_article"


def test_a_home_page_with_a_long_lead_story_is_not_an_article():
    lead = f'<article><h1><a href="/s/lead">Council approves footbridge</a></h1>{paragraphs(PARAGRAPHS[:4])}</article>'
    page = site_page(lead + cards(CARDS["linked headings"]), "Home")
    assert outcome(read_html, page, "https://riverside.example/") == "not_article"


def test_a_topic_page_with_an_introduction_is_not_an_article():
    main = f"<h1>Bridges</h1>{paragraphs(PARAGRAPHS[:4])}<ul>{cards(CARDS['headlines only'])}</ul>"
    assert outcome(read_html, site_page(main, "Bridges", linked_data("CollectionPage"))) == "not_article"


def test_a_blogs_front_page_of_whole_posts_is_not_an_article():
    posts = "".join(
        f'<article><h2><a href="/s/{n}">{title}</a></h2>{paragraphs(PARAGRAPHS[n : n + 5])}</article>'
        for n, (title, _) in enumerate(OTHER_STORIES[:4])
    )
    assert outcome(read_html, site_page(posts, "Home")) == "not_article"


@pytest.mark.parametrize("shown", [3, 10])
@pytest.mark.parametrize("inside", [True, False])
@pytest.mark.parametrize("card", CARDS)
def test_an_article_is_read_without_the_stories_listed_after_it(card, inside, shown):
    body, more = paragraphs(PARAGRAPHS[:shown]), f"<section><h2>More news</h2>{cards(CARDS[card])}</section>"
    page = article_page(body + more) if inside else article_page(body, outside=more)
    assert read_html(page).text == "\n".join(PARAGRAPHS[:shown])


def test_links_between_the_paragraphs_do_not_make_a_listing():
    body = "".join(
        f'<p>{text}</p><h3><a href="/s">{title}</a></h3>'
        for text, (title, _) in zip(PARAGRAPHS, OTHER_STORIES * 2, strict=False)
    )
    assert read_html(article_page(body, head=linked_data())).text == TEXT


@pytest.mark.parametrize("heading", ["<h2>Reason {n}</h2>", '<h2><a href="#{n}">Reason {n} of ten</a></h2>'])
def test_a_listicle_is_an_article(heading):
    body = "".join(
        f"<section>{heading.format(n=n)}<p>{text}</p></section>" for n, text in enumerate(PARAGRAPHS)
    )
    text = read_html(article_page(body)).text
    assert all(paragraph in text for paragraph in PARAGRAPHS)


@pytest.mark.parametrize("head", ["", linked_data("LiveBlogPosting")])
def test_a_live_blog_is_read_to_its_last_post(head):
    posts = "".join(
        f'<article><a href="?post={n}"><time>10:0{n}</time></a><h2>Update {n}</h2><p>{text}</p></article>'
        for n, text in enumerate(PARAGRAPHS)
    )
    text = read_html(
        site_page(f"<h1>Live: the council votes</h1>{posts}", "Live: the council votes", head)
    ).text
    assert all(paragraph in text for paragraph in PARAGRAPHS)
