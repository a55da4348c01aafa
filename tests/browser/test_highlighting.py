import gzip
import re
import unicodedata
from zipfile import ZipFile

import pytest
from drivers.chromium import highlighted
from playwright.sync_api import expect

from explain_news.article import normalise

_BRACKET_HIGHLIGHTS = """async ([markup, article, evidence]) => {
    const { locate } = await import("/extension/locate.js");
    const root = document.getElementById("article");
    root.innerHTML = markup;
    explainNewsPage.highlight(locate(explainNewsPage.visibleTexts("#article"), article, [evidence]));
    for (const range of [...CSS.highlights.get("explain-news")].reverse()) {
        range.endContainer.insertData(range.endOffset, "]");
        range.startContainer.insertData(range.startOffset, "[");
    }
    return root.textContent.replaceAll("][", "");
}"""
VOTE = "The council voted on Tuesday to lease the plant"


@pytest.mark.parametrize(
    ("markup", "quoted", "expected"),
    [
        pytest.param(
            "<p>The <a href=#>council</a> <em>vo</em>ted on Tuesday to lease the plant.",
            f"[{VOTE}].",
            f"[{VOTE}].",
            id="across links and italics",
        ),
        pytest.param(
            "<nav>they | </nav><p>First they said no, and then they said that they would.",
            "First they said no, and then [they] said that they would.",
            "they | First they said no, and then [they] said that they would.",
            id="the right one of a repeated word",
        ),
        pytest.param(
            "<p>😀 “It’s a ﬁne\xa0plan…” said the ma\xadyor at the cafe\u0301.",
            "😀 [“It’s a fine plan…” said the mayor] at the café.",
            "😀 [“It’s a ﬁne\xa0plan…” said the ma\xadyor] at the cafe\u0301.",
            id="typography, after an emoji",
        ),
        pytest.param(
            f"<div>{VOTE} <aside>Buy now! </aside>for thirty years, the minutes say.</div>",
            f"[{VOTE} for thirty years, the minutes say.]",
            f"[{VOTE}] Buy now! [for thirty years, the minutes say.]",
            id="around an advert",
        ),
        pytest.param(
            f"<p hidden>{VOTE}. <p>{VOTE}.", f"[{VOTE}].", f"{VOTE}. [{VOTE}].", id="the visible copy"
        ),
        pytest.param(
            "<p>The council has nothing to say.", f"[{VOTE}].", "The council has nothing to say.", id="absent"
        ),
    ],
)
def test_evidence_is_placed(paste_page, markup, quoted, expected):
    marked = normalise(quoted)
    article = {"title": "", "text": marked.replace("[", "").replace("]", "")}
    evidence = {"field": "text", "start": marked.index("["), "end": marked.index("]") - 1}
    assert paste_page.evaluate(_BRACKET_HIGHLIGHTS, [markup, article, evidence]) == expected


def test_a_title_is_placed_in_the_headline(paste_page):
    markup = "<nav>Water sold | </nav><h1>Water sold</h1><footer> | Water sold</footer>"
    arguments = [markup, {"title": "Water sold", "text": ""}, {"field": "title", "start": 6, "end": 10}]
    assert paste_page.evaluate(_BRACKET_HIGHLIGHTS, arguments) == "Water sold | Water [sold] | Water sold"


def squeezed(text):
    return re.sub(r"\s", "", unicodedata.normalize("NFKC", normalise(text))).casefold()


def count_painted(page, evidence):
    """Judged by what the page paints, not by what the popup claims."""
    painted, count = squeezed("".join(highlighted(page))), 0
    for quotation in evidence:
        _, found, rest = painted.partition(squeezed(quotation["text"]))
        if found:
            painted, count = rest, count + 1
    return count


def test_evidence_on_real_pages_is_highlighted(real_data, browser, site):
    found = total = scored = 0
    with ZipFile(real_data / "pages/recent.zip") as archive:
        pages = {name: gzip.decompress(archive.read(name)) for name in archive.namelist() if ".html" in name}
    for name, html in pages.items():
        # Cut off from their publishers, four of the pages' scripts leave the page or empty it.
        browser.page.goto(site.publish("/saved", html, Content_Security_Policy="script-src 'none'"))
        with browser.popup() as popup:
            with popup.expect_response("**/v1/explain") as answer:
                popup.reload()
            result = answer.value.json()
            if result["status"] != "scored":
                print(name, result["cause"])
                continue
            scored += 1
            for index, key in enumerate(("hyperpartisan", "fake")):
                popup.get_by_role("radio").nth(index).check()
                for reason in (reason for reason in result[key]["reasons"] if reason["evidence"]):
                    popup.get_by_role("button", name=f"Show in page: {reason['label']}", exact=True).click()
                    controls = popup.locator(
                        ".controls:visible", has=popup.get_by_label(f": {reason['label']}")
                    )
                    expect(controls.locator(".position:not(:empty)")).to_have_count(1)
                    painted = count_painted(browser.page, reason["evidence"])
                    found, total = found + painted, total + len(reason["evidence"])
                    if painted < len(reason["evidence"]):
                        print(name, reason["feature"], f"{painted} of {len(reason['evidence'])}")
    print(f"{found} of {total} spans highlighted on {scored} of {len(pages)} pages")
    assert scored >= 0.9 * len(pages)
    assert total > scored
    assert found >= 0.95 * total
