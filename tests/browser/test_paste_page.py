import pytest
from drivers.chromium import highlighted
from drivers.servers import EXAMPLE_HTML
from playwright.sync_api import expect

from explain_news.reading import read_html


def explain(page, pasted):
    page.get_by_role("textbox").fill(pasted)
    page.get_by_role("button", name="Explain").click()
    page.wait_for_selector(".verdict, .not-scored")


@pytest.mark.parametrize("kind", ["text", "markup", "address", "address without a scheme"])
def test_what_is_pasted_is_scored_and_its_evidence_shown(paste_page, site, kind):
    article, address = read_html(EXAMPLE_HTML), site.url("/story")
    pasted = {"text": article.text, "markup": EXAMPLE_HTML, "address": f" {address}\n"}
    explain(paste_page, pasted.get(kind, address.removeprefix("http://")))
    expect(paste_page.get_by_role("meter")).to_have_count(2)
    expect(paste_page.locator("#article p")).to_have_text(article.text.split("\n"))
    paste_page.locator(".show:visible").first.click()
    paste_page.wait_for_selector(".show.active")
    assert highlighted(paste_page)
    paste_page.keyboard.press("Escape")
    expect(paste_page.locator(".show.active")).to_have_count(0)
    assert highlighted(paste_page) == []


def test_a_refusal_replaces_the_last_verdict(paste_page, site):
    explain(paste_page, site.url("/story"))
    explain(paste_page, site.url("/missing"))
    expect(paste_page.locator(".not-scored")).to_contain_text("404")
    expect(paste_page.locator("#article")).to_be_empty()


def test_a_slow_answer_does_not_replace_a_newer_one(paste_page, site):
    paste_page.get_by_role("textbox").fill(site.url("/hang"))
    paste_page.keyboard.press("Enter")
    assert site.hanging.acquire(timeout=10)
    explain(paste_page, site.url("/story"))
    with paste_page.expect_response(lambda response: response.status == 422) as late:
        site.release.set()
    late.value.finished()
    paste_page.evaluate("new Promise(requestAnimationFrame)")
    expect(paste_page.get_by_role("meter")).to_have_count(2)
