# ruff: noqa: E501 (a paragraph or a piece of markup reads best on one line)
"""Fictional pages, built from parts that news sites have."""

import json

from explain_news.errors import Refusal

HEADLINE = "Council approves new footbridge after two years of debate"
PARAGRAPHS = [
    "The town council voted on Tuesday to build a footbridge over the river, ending a debate that has run for "
    "more than two years and divided the residents of both banks.",
    "The bridge is expected to cost $4.2 million, of which the county will pay a third. Work should begin in "
    "the spring and take about fourteen months, according to the published plans.",
    '"We have waited long enough for a safe way to walk to school," the mayor said after the vote. She added '
    "that the old ferry would keep running until the day that the bridge opens.",
    "Two members voted against the plan. They argued that the money would be better spent on the roads, which "
    "were badly damaged by last winter's floods and have not yet been repaired.",
    "An engineer's report found that the riverbed is firm enough to carry the piers, but warned that costs "
    "could rise if the price of steel does not fall back to where it was a year ago.",
    "Shop owners on the east bank welcomed the decision. One baker said that she expects a fifth more customers "
    "once people can cross the river without waiting for a boat or driving around.",
    "The anglers' club has asked for the work to pause during the spawning season, and the council has agreed "
    "to write that condition into the contract before it is put out to tender.",
    "A public meeting on the design will be held at the library next month. Three drawings will be on show, and "
    "the one that draws the most support will go to the planning board in the autumn.",
    "The last bridge at the site was washed away in a storm sixty years ago. Its stone abutments still stand, "
    "and the historical society hopes that they can be made part of the new crossing.",
    "If the project comes in under budget, the remainder will go toward lighting the towpath, which many "
    "residents have said they avoid after dark because it is uneven and poorly marked.",
]
TEXT = "\n".join(PARAGRAPHS)
OTHER_STORIES = [
    ("School board delays its vote on later start times", "Parents packed the hall for a second night, and the board said that it needs more time to study the bus schedules before it decides."),
    ("Storm closes the coast road for a third day", "Crews are still clearing rocks from both lanes, and drivers have been told to expect long delays on the inland route until the weekend."),
    ("Hospital opens a new wing for children", "The building has forty beds and a rooftop garden, and it was paid for in part by a decade of fundraising across the county."),
    ("Farmers fear for the harvest after a dry June", "Rainfall was a third of the usual amount, and some growers say that they have already lost much of their barley to the heat."),
    ("Rovers win the cup with a late header", "A goal in the final minute settled a tense match, and thousands of fans are expected to line the streets for a parade on Sunday."),
    ("Library extends its hours for exam season", "Students will be able to work until midnight from next week, after a petition that was signed by more than two thousand people."),
    ("Rents rise faster than wages for a fifth year", "A typical flat now takes nearly half of a typical income, according to figures that were released by the housing office this morning."),
    ("Museum returns a bronze that was taken in the war", "The statue will be flown home next month, ending a dispute that has lasted for thirty years and been heard by three courts."),
]  # fmt: skip

_MENU = "".join(f'<li><a href="/{name}">{name.title()}</a></li>' for name in ("news", "sport", "opinion"))


def paragraphs(texts=PARAGRAPHS):
    return "".join(f"<p>{text}</p>" for text in texts)


def linked_data(kind="NewsArticle", **fields):
    return f'<script type="application/ld+json">{json.dumps({"@type": kind, **fields})}</script>'


def bare_page(title, body, head=""):
    return (
        f'<!doctype html><html lang="en"><head><meta charset="utf-8"><title>{title}</title>{head}</head>'
        f"<body>{body}</body></html>"
    )


def site_page(main, title=HEADLINE, head="", outside=""):
    """`main` between a site's header and footer."""
    header = f'<header><a href="/">The Riverside Post</a><nav><ul>{_MENU}</ul></nav></header>'
    footer = '<footer><a href="/about">About us</a> <a href="/privacy">Privacy policy</a></footer>'
    return bare_page(f"{title} | The Riverside Post", f"{header}<main>{main}</main>{outside}{footer}", head)


def article_page(body=None, title=HEADLINE, head="", outside=""):
    return site_page(f"<article><h1>{title}</h1>{body or paragraphs()}</article>", title, head, outside)


def outcome(read, *arguments, **options):
    """The cause for which `read` refuses, or "read"."""
    try:
        read(*arguments, **options)
    except Refusal as refusal:
        return refusal.cause
    return "read"
