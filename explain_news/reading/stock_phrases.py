"""Paragraphs that any story could carry: labels, credits, and the site's appeals to its readers."""

import re

from explain_news.reading.paywall import is_gate
from explain_news.reading.voice import addresses_visitor, reports

_LABEL = re.compile(
    r"\W*(advertisement|advertising|sponsored|ad feedback|article content|comments?|share( this( \w+)?)?"
    r"|(story|article) continues( below| after)?[\w ]*|scroll (down )?to continue[\w ]*|don't miss"
    r"|related( \w+)?|read (more|next)|recommended( \w+){0,2}|(more|trending|top) (stories|news)"
    r"|you (may|might) also like|most (read|popular)[\w ]*|explore further|https?://\S+|\S+@\S+|_+)\W*",
    re.IGNORECASE,
)
_OPENING = re.compile(
    r"\W*((read (more|also|next)|also read|see (also|more)|related( \w+)?|more|don't miss|must read"
    r"|watch|read|source|updated|e-?mail|our standards) ?[:|]"
    r"|(photo(graph)?|image|picture|illustration)s?( (credit|source|caption))? ?(:|by |courtesy)"
    r"|(additional )?(reporting|writing|editing) by |(published|updated) (at |on )?(\d|\w+\.? \d)"
    r"|(click|tap) here\b|follow .{0,60}\b(on|at) (twitter|facebook|instagram|google news|x\b|@)"
    r"|(we|this (web)?site) uses? cookies|your browser does(n't| not) support|already a (subscriber|member)"
    r"|(do you )?(have|got) a (news )?(tip|story)\b.*\?|like this (story|article)\?|©|copyright (© ?)?\d{4})",
    re.IGNORECASE,
)
_ENDING = re.compile(
    r"(\bcontributed (reporting( from [\w ,.]+)?|to this (report|story|article))|appeared first on [^.]+"
    r"|[(\[|]\s*(photo|image|credit|picture)[^()]{0,70}\)|(getty images|ap photo)[^()]{0,30}\)"
    r"|all rights reserved)\W*$",
    re.IGNORECASE,
)
_APPEAL = re.compile(
    r"\b(subscri|newsletter|inbox|sign[ -]?(up|in)|e-?mail|become a (member|supporter)|donat|journalism"
    r"|unlimited|free (article|stor|newsletter|daily)|for free|a month|delivered|(thanks|thank you) for read"
    r"|our (app|channel|readers)|never miss|stories like this|(top|latest|breaking) (stories|news))",
    re.IGNORECASE,
)
_MAX_CHARACTERS = 320


def is_stock_phrase(paragraph: str) -> bool:
    if is_gate(paragraph):
        return True
    if len(paragraph) > _MAX_CHARACTERS or reports(paragraph):
        return False
    if _LABEL.fullmatch(paragraph) or _OPENING.match(paragraph) or _ENDING.search(paragraph[-150:]):
        return True
    appeals = {match[0].lower() for match in _APPEAL.finditer(paragraph)}
    return addresses_visitor(paragraph) and len(appeals) >= 2
