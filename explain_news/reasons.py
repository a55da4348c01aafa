"""From SHAP values to reasons that a reader can check against the article."""

import math
from collections import defaultdict
from typing import NamedTuple

from explain_news.committee import Norm
from explain_news.features import REGISTRY
from explain_news.features.document import Span
from explain_news.features.feature import Feature
from explain_news.measured import Measured
from explain_news.result import Evidence, Field, Reason
from explain_news.signals.registry import SIGNALS, Signal

# In log-odds. Less than this hardly moves a score's second decimal.
SMALLEST_REASON = 0.02
_SENTENCES_QUOTED = 3
_WORDS_NAMED = 3


class _Effect(NamedTuple):
    declared: Feature | Signal
    norm: Norm
    value: float
    shap: float


def reasons_for(measured: Measured, norms: list[Norm], shap_values: list[float], top: int) -> list[Reason]:
    """Up to `top` reasons on each side, strongest first.

    Features of one topic make one reason. A topic that no sentence could truthfully explain, such as
    a typical value that the trees moved through another feature, is left out.
    """
    topics = defaultdict(list)
    for norm, value, shap in zip(norms, measured.values([n.id for n in norms]), shap_values, strict=True):
        declared = SIGNALS.get(norm.id) or REGISTRY[norm.id]
        topics[declared.topic or declared.id].append(_Effect(declared, norm, value, shap))

    reasons: list[Reason] = []
    for effects in sorted(topics.values(), key=lambda each: -abs(sum(effect.shap for effect in each))):
        shap = sum(effect.shap for effect in effects)
        has_room = sum((reason.shap > 0) == (shap > 0) for reason in reasons) < top
        agreeing = [effect for effect in effects if _pushes(effect, measured) * shap > 0]
        if has_room and agreeing and abs(shap) >= SMALLEST_REASON:
            # A count that the reader can check says more than a learned lean.
            lead = max(agreeing, key=lambda effect: (effect.declared.unit != "lean", effect.shap * shap))
            reasons.append(_reason(lead, shap, measured, reasons))
    return reasons


def strongest(reasons: list[Reason], top: int) -> list[Reason]:
    """The `top` strongest reasons on each side, strongest first."""
    ordered = sorted(reasons, key=lambda reason: -abs(reason.shap))
    kept = [r for r in ordered if r.shap > 0][:top] + [r for r in ordered if r.shap < 0][:top]
    return [reason for reason in ordered if reason in kept]


def _pushes(effect: _Effect, measured: Measured) -> int:
    """Which way the value, as the reader will see it beside the typical one, moves the score."""
    typical = effect.norm.typical
    if typical is None or math.isnan(effect.value):
        return 0
    if _shown(effect.value, effect, measured) == _shown(typical, effect, measured):
        return 0
    return effect.norm.direction * (1 if effect.value > typical else -1)


def _reason(effect: _Effect, shap: float, measured: Measured, earlier: list[Reason]) -> Reason:
    declared, norm, value, _ = effect
    assert norm.typical is not None
    support = measured.support(declared.id, value > norm.typical)
    shown, typical = _shown(value, effect, measured), _shown(norm.typical, effect, measured)
    if isinstance(declared, Signal):
        summary = declared.says.format(value=shown, typical=typical, more=_degree(effect))
        summary = summary[0].upper() + summary[1:]
    else:
        words = ", ".join(f'"{word}"' for word in support.words[:_WORDS_NAMED])
        examples = f" ({words})" if words else ""
        scaled = declared.unit == "rate" and typical != "none"
        peer = f"typical news of this length has about {typical}" if scaled else f"typical news has {typical}"
        summary = f"{declared.label}: {shown}{examples}, where {peer}."
    evidence = _evidence(measured, declared.field, support.sentences, earlier)
    return Reason(declared.id, declared.label, value, norm.typical, shap, summary, evidence)


def _evidence(
    measured: Measured, field: Field, sentences: list[Span], earlier: list[Reason]
) -> list[Evidence]:
    if field == "title":
        return [Evidence(field, 0, len(measured.article.title), measured.article.title)]
    # Among the strongest sentences, those that no stronger reason has quoted tell the reader more.
    quoted = {(each.start, each.end) for reason in earlier for each in reason.evidence if each.field == field}
    spans = sorted(sentences[: 2 * _SENTENCES_QUOTED], key=quoted.__contains__)[:_SENTENCES_QUOTED]
    return [Evidence(field, start, end, measured.article.text[start:end]) for start, end in spans]


def _shown(value: float, effect: _Effect, measured: Measured) -> str:
    match effect.declared.unit:
        case "rate":
            count = round(value * len(measured.document.text.words) / 1000)
        case "count":
            count = round(value)
        case "share":
            return f"{value:.0%}" if value >= 0.005 else "none"
        case _:
            return f"{value:,.{1 if abs(value) >= 10 else 2}f}"
    return f"{count:,}" if count else "none"


def _degree(effect: _Effect) -> str:
    """How far a signal is from typical news, against how far the flagged class is."""
    typical = effect.norm.typical or 0.0
    gap, usual_gap = effect.value - typical, abs((effect.norm.flagged or 0.0) - typical)
    adverb = "much " if abs(gap) >= 0.8 * usual_gap else "a little " if abs(gap) < 0.25 * usual_gap else ""
    return adverb + ("more" if gap > 0 else "less")
