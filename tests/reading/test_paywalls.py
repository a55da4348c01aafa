# ruff: noqa: E501 (a paragraph or a piece of markup reads best on one line)
import pytest
from made_up_pages import PARAGRAPHS, TEXT, article_page, linked_data, outcome, paragraphs

from explain_news.reading import read_html, read_text

PAID = linked_data(isAccessibleForFree=False)
GATES = [
    "Subscribe to continue reading.",
    "To read the full story, subscribe or sign in.",
    "This post is for paid subscribers",
    "You've reached your limit of free articles this month.",
    "Create a free account to keep reading.",
    "Keep reading with a 7-day free trial",
    "The rest of this article is reserved for our subscribers. You have 82% left to read.",
    "Want to read more? Join today for $1 a week and get the whole story.",
    "This is a premium story. Become a member to get access.",
    "Please log in or purchase a subscription to view this content.",
    "You have no free articles remaining.",
    "Member-only story",
    "Unlock the rest with a digital pass.",
    "An online service is needed to view this article in its entirety.",
    "Enjoying this story? Register now to carry on.",
    "Continue reading</h3><h3>Get unlimited digital access for $4 a month. Already a subscriber? Log in.",
    "Read this story with an all-access subscription.",
    "Sorry, this content is only available to members.",
]
OFFERS = [
    "Subscribe today for unlimited access to local news. Already a subscriber? Sign in.",
    "Support independent journalism. Become a member for $5 a month and help to keep our stories free for all.",
    "Sign up for our morning newsletter to get the top stories in your inbox.",
    "Thanks for reading. Subscribe now to read more stories like this one.",
    "You have 2 free articles left this month. Subscribe for unlimited access.",
]


@pytest.mark.parametrize("shown", [1, 3, 6])
@pytest.mark.parametrize("gate", GATES)
def test_an_opening_followed_by_a_gate_is_a_paywall(gate, shown):
    prompt = f'<div class="x1"><h3>{gate}</h3><a href="/offers">See offers</a></div>'
    assert outcome(read_html, article_page(paragraphs(PARAGRAPHS[:shown]) + prompt)) == "paywall"


@pytest.mark.parametrize("gate", GATES[:7])
def test_a_pasted_opening_that_ends_in_a_gate_is_a_paywall(gate):
    assert outcome(read_text, "\n".join([*PARAGRAPHS[:3], gate])) == "paywall"


@pytest.mark.parametrize(
    ("head", "ending"),
    [
        (PAID, "<p>The engineer's report also found that…</p>"),
        (PAID, "<p>The engineer's report also found that the</p>"),
        (PAID, '<div class="paywall"></div>'),
        (linked_data(isAccessibleForFree="False", wordCount=900), ""),
        ("", '<p>It also found that...</p><div class="paywall"><a href="/join">Subscribe now</a></div>'),
        (
            "",
            '<div id="paywall"><h2>Local news worth paying for</h2><p>$1 for 6 months. Cancel anytime.</p></div>',
        ),
        (
            PAID,
            "<p>kAm%96 4@F?4:= G@E65 @? %F6D52J E@ 3F:=5 2 7@@E3C:586 @G6C E96 C:G6C[ 6?5:?8 2 5632E6]k^Am</p>"
            * 6,
        ),
    ],
)
def test_an_opening_without_a_worded_gate_is_known_by_other_signs(head, ending):
    assert outcome(read_html, article_page(paragraphs(PARAGRAPHS[:4]) + ending, head=head)) == "paywall"


@pytest.mark.parametrize("shown", [3, 10])
@pytest.mark.parametrize("offer", OFFERS)
def test_an_article_with_a_subscription_box_is_read_without_it(offer, shown):
    page = article_page(f'{paragraphs(PARAGRAPHS[:shown])}<div class="x1"><p>{offer}</p></div>')
    assert read_html(page).text == "\n".join(PARAGRAPHS[:shown])


@pytest.mark.parametrize("gate", ["", "<div><p>Subscribe to continue reading.</p></div>"])
@pytest.mark.parametrize(
    "wrapper", ['class="paywall"', 'class="subscriber-only" style="display:none"', "hidden"]
)
def test_a_paid_article_whose_text_is_all_there_is_read(wrapper, gate):
    body = f"{paragraphs(PARAGRAPHS[:2])}{gate}<div {wrapper}>{paragraphs(PARAGRAPHS[2:])}</div>"
    assert read_html(article_page(body, head=PAID)).text == TEXT


def test_a_whole_paid_article_is_read_although_a_gate_follows_it():
    page = article_page(f"{paragraphs()}<div><p>Subscribe to continue reading.</p></div>", head=PAID)
    assert read_html(page).text == TEXT


def test_a_short_paid_article_is_read():
    assert outcome(read_html, article_page(paragraphs(PARAGRAPHS[:4]), head=PAID)) == "read"


def test_the_whole_text_is_taken_from_linked_data():
    head = linked_data(isAccessibleForFree=False, articleBody=TEXT)
    assert read_html(article_page(paragraphs([PARAGRAPHS[0], GATES[0]]), head=head)).text == TEXT


def test_a_report_on_paywalls_keeps_its_sentences():
    report = [
        "The county's last daily paper will put its website behind a paywall next month, its editor said.",
        "Readers will have to subscribe to read the full story, although obituaries will stay free.",
        *PARAGRAPHS[:3],
    ]
    assert read_html(article_page(paragraphs(report))).text == "\n".join(report)
