"""Run the command on the saved pages, served on loopback. Prints a table, and fails below the floors."""

import json
import math
import subprocess
import sys
from collections import Counter
from statistics import mean
from typing import Any

import trafilatura
from saved_pages import saved_pages, serving, token_f1

from explain_news.article import Article
from explain_news.folders import data_folder
from explain_news.reading import read_text
from explain_news.result import HIGH_FROM

MIN_SHARE_SCORED = 0.95


def is_faithful(result: dict[str, Any]) -> bool:
    """The reasons add up to each score, and each quotation stands at its offsets."""
    for score in (result["hyperpartisan"], result["fake"]):
        log_odds = score["base"] + score["rest"] + sum(reason["shap"] for reason in score["reasons"])
        if abs(1 / (1 + math.exp(-log_odds)) - score["score"]) > 1e-5:
            return False
        for quote in (quote for reason in score["reasons"] for quote in reason["evidence"]):
            if result["article"][quote["field"]][quote["start"] : quote["end"]] != quote["text"]:
                return False
    return True


def reads_the_same_as_a_row(result: dict[str, Any]) -> bool:
    """Features depend on the text, title and address alone, so a corpus or batch row must keep these."""
    text, title, url = (result["article"][key] for key in ("text", "title", "url"))
    rows = (Article.of(text, title, url), read_text(text, title, url))
    return all((row.text, row.title, row.url) == (text, title, url) for row in rows)


def main() -> int:
    pages = saved_pages(data_folder())
    with serving(pages) as address:
        command = [
            sys.executable,
            "-m",
            "explain_news_cli",
            "--json",
            *(f"{address}/{p.name}" for p in pages),
        ]
        lines = subprocess.run(command, stdout=subprocess.PIPE, check=False).stdout.splitlines()
    results = dict(zip(pages, map(json.loads, lines), strict=True))
    scored = {page: result for page, result in results.items() if result["status"] == "scored"}
    english, other = (
        Counter(
            result.get("cause", "scored") for page, result in results.items() if page.is_english == wanted
        )
        for wanted in (True, False)
    )
    ours = mean(token_f1(result["article"]["text"], page.true_text) for page, result in scored.items())
    plain = mean(token_f1(trafilatura.extract(page.html) or "", page.true_text) for page in scored)
    faithful = sum(map(is_faithful, scored.values()))
    same = sum(map(reads_the_same_as_a_row, scored.values()))

    print("| Measure | Result |\n|---|---|")
    for name, outcomes in (("English", english), ("Other", other)):
        counts = ", ".join(f"{count} {outcome}" for outcome, count in outcomes.most_common())
        print(f"| {name} pages ({outcomes.total()}) | {counts} |")
    print(f"| Mean token F1 of the scored pages | {ours:.3f}; plain trafilatura {plain:.3f} |")
    print(f"| Reasons add up, and quotations stand at their offsets | {faithful} of {len(scored)} |")
    print(f"| The same article as a page and as a row | {same} of {len(scored)} |")
    for name, key in (("hyperpartisan", "score"), ("fake", "text_score")):
        flagged = sum(result[name][key] >= HIGH_FROM for result in scored.values())
        print(f"| Flagged as {name}, from the text alone | {flagged} of {len(scored)} |")
    enough_scored = english["scored"] >= MIN_SHARE_SCORED * english.total()
    return 0 if enough_scored and ours >= plain and faithful == same == len(scored) else 1


if __name__ == "__main__":
    sys.exit(main())
