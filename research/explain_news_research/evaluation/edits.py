"""How scores move when an article is edited: its parties swapped, or its cited sentences deleted."""

import random
import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import islice

from explain_news.article import Article
from explain_news.bands import ScoreName
from explain_news.explainer import Explainer
from explain_news.features.document import Span, Text, sentence_spans
from explain_news.publisher import publisher_of
from explain_news.signals.registry import SIGNALS

_PAIRS = """Democrats/Republicans, Democrat/Republican, Democratic/Republican, Dems/Republicans,
GOP/Democratic, DNC/RNC, liberal/conservative, liberals/conservatives, Liberals/Conservatives,
left-wing/right-wing, far-left/far-right, the left/the right, the Left/the Right, leftist/rightist,
Hillary Clinton/Donald Trump, Clinton/Trump, Hillary/Donald, Barack Obama/George Bush, Obama/Bush,
Joe Biden/Mike Pence, Biden/Pence, Nancy Pelosi/Paul Ryan, Pelosi/Ryan, Chuck Schumer/Mitch McConnell,
Schumer/McConnell, Bernie Sanders/Ted Cruz, Sanders/Cruz, Elizabeth Warren/Marco Rubio, Warren/Rubio"""
_SIDES = [pair.strip().split("/") for pair in reversed(_PAIRS.split(","))]
_OPPOSITES = {one: other for left, right in _SIDES for one, other in ((left, right), (right, left))}
_POLITICAL = re.compile(rf"\b(?:{'|'.join(sorted(_OPPOSITES, key=len, reverse=True))})\b")

Row = dict[str, str | float | None]


def swap_parties(article: Article) -> Article:
    text, title = (_POLITICAL.sub(lambda m: _OPPOSITES[m[0]], each) for each in (article.text, article.title))
    return replace(article, text=text, title=title)


def swap_effects(explainer: Explainer, articles: Iterable[Article], most: int) -> Iterator[Row]:
    """Each score's absolute change, for articles that name a party or its politicians."""
    for article in islice((each for each in articles if _POLITICAL.search(each.text)), most):
        before, after = _scores(explainer, article), _scores(explainer, swap_parties(article))
        yield {"publisher": publisher_of(article.url)} | {
            name: abs(after[name] - before[name]) for name in before
        }


def deletion_effects(
    explainer: Explainer, articles: list[Article], name: ScoreName, seed: int
) -> Iterator[Row]:
    """The fall in a score without the sentences that learned signals cite, and without as many at random."""
    chance = random.Random(seed)
    for article in articles:
        reasons = getattr(explainer.explain(article), name).reasons
        cited = {
            Span(each.start, each.end)
            for reason in reasons
            if reason.shap > 0 and reason.feature in SIGNALS
            for each in reason.evidence
            if each.field == "text"
        }
        sentences = sentence_spans(Text(article.text))
        if 0 < len(cited) <= len(sentences) / 2:
            before = _scores(explainer, article)[name]
            yield {"publisher": publisher_of(article.url), "score": name, "sentences": len(cited)} | {
                how: before - _scores(explainer, _without(article, spans))[name]
                for how, spans in (("cited", cited), ("random", chance.sample(sentences, len(cited))))
            }


def _without(article: Article, spans: Iterable[Span]) -> Article:
    text = article.text
    for start, end in sorted(spans, reverse=True):
        text = text[:start] + text[end:]
    return Article.of(text, article.title, article.url)


def _scores(explainer: Explainer, article: Article) -> dict[str, float]:
    verdict = explainer.explain(article, top=0)
    return {"hyperpartisan": verdict.hyperpartisan.score, "fake": verdict.fake.text_score}
