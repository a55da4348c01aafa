"""A site speaks as itself, to the visitor. A report speaks of others, or quotes them."""

import re

_REPORTS = re.compile(
    r"\b(said|says|told|according to|reported|wrote|urged|announced|he|she)\b|^[\"“]", re.IGNORECASE
)
_ADDRESSES_VISITOR = re.compile(
    r"\b(you|your|we|our|us|please|this (\w+ )?(page|site|website|domain|article|story|post|content))\b"
    r"|(^|[.!?] )\W*(subscriber?|sign|log|login|register|join|create|become|unlock|get|keep|continue"
    r"|read|to|try|start|already|want|click|tap|check|checking|wait|complete|enable|accept|agree|choose"
    r"|support|follow|share|cancel|buy)\b|^(member|subscriber)s?[ -](only|exclusive)",
    re.IGNORECASE,
)


def reports(sentence: str) -> bool:
    return bool(_REPORTS.search(sentence))


def addresses_visitor(sentence: str) -> bool:
    return bool(_ADDRESSES_VISITOR.search(sentence)) and not reports(sentence)
