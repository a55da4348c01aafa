import json
import subprocess

import pytest
from drivers.chromium import highlighted
from drivers.servers import EXAMPLE_HTML, command, until
from playwright.sync_api import expect

from explain_news.example import EXAMPLE_PAGE

BADGES = {"low": "low", "elevated": "elev", "high": "HIGH"}


def with_extras(markup):
    return EXAMPLE_HTML.replace("</main>", f"</main>{markup}")


def test_scores_and_reasons_equal_the_terminals(browser, site):
    terminal = command("explain_news_cli", EXAMPLE_PAGE, "--url", site.url("/story"), "--json")
    verdict = json.loads(subprocess.run(terminal, capture_output=True, check=True).stdout)
    scores = [verdict["hyperpartisan"], verdict["fake"]]
    with browser.popup() as popup:
        expect(popup.locator(".scored h2")).to_have_text(verdict["article"]["title"])
        expect(popup.locator(".notices li")).to_have_text(verdict["notices"])
        for index, score in enumerate(scores):
            gauge = popup.locator(".gauge").nth(index)
            assert float(gauge.get_by_role("meter").get_attribute("aria-valuenow")) == score["score"]
            assert float(gauge.locator(".number").inner_text()) == pytest.approx(score["score"], abs=0.01)
            expect(gauge.locator(".band")).to_have_text(score["band"])
            expect(gauge).to_contain_text(score["meaning"])
            popup.get_by_role("radio").nth(index).check()
            shown = popup.locator(".reason:visible > p").all_inner_texts()
            summaries = [
                reason["summary"].removeprefix(f"{reason['label']}: ") for reason in score["reasons"]
            ]
            assert sorted(shown) == sorted(summaries)
            quoted = popup.locator(".reasons:visible blockquote").all_text_contents()
            evidence = [each["text"] for reason in score["reasons"] for each in reason["evidence"]]
            assert sorted(quoted) == sorted(evidence)
    assert browser.badge()[0] == BADGES[max(scores, key=lambda score: [*BADGES].index(score["band"]))["band"]]


def test_a_reason_is_highlighted_scrolled_to_and_cleared(browser, site):
    far_down = EXAMPLE_HTML.replace("<main>", '<div style="height: 3000px"></div><main>')
    browser.page.goto(site.publish("/long", far_down))
    before = browser.page.content()
    with browser.popup() as popup:
        popup.locator(".show:visible").first.click()
        expect(popup.locator(".position:visible").first).to_contain_text("1 of")
        assert highlighted(browser.page)
        assert browser.page.evaluate("""() => {
            const { top } = [...CSS.highlights.get("explain-news-current")][0].getBoundingClientRect();
            return scrollY > 2000 && top > 0 && top < innerHeight;
        }""")
        painted = "getComputedStyle(document.body, '::highlight(explain-news)').backgroundColor"
        assert browser.page.evaluate(painted) == "rgb(255, 238, 168)"
        assert browser.page.content() == before
        popup.locator(".show.active").click()
        expect(popup.locator(".show.active")).to_have_count(0)
    assert highlighted(browser.page) == []


@pytest.mark.parametrize("way", ["banner", "escape"])
def test_highlights_outlive_the_popup_until_cleared(browser, way):
    with browser.popup() as popup:
        popup.locator(".show:visible").first.click()
        popup.wait_for_selector(".show.active")
    assert highlighted(browser.page)
    if way == "escape":
        browser.page.keyboard.press("Escape")
    else:
        with browser.popup() as popup:
            popup.get_by_role("button", name="Clear highlights").click()
            expect(popup.locator(".banner")).to_have_count(0)
    assert highlighted(browser.page) == []


def test_the_page_is_sent_as_rendered_less_scripts_and_form_values(browser, site):
    extras = """<script>const SECRET = document.querySelector("article p");
        SECRET.append(" Rendered " + "late.")</script>
        <script type="application/ld+json">{"@type": "OpinionNewsArticle"}</script>
        <input value="SECRET"><input type="hidden" value="SECRET"><textarea>SECRET</textarea>
        <select><option>SECRET</select><div contenteditable>SECRET</div>
        <div><template shadowrootmode="open"><p>In a component.</p></template></div>"""
    browser.page.goto(site.publish("/form", with_extras(extras)))
    browser.page.locator("textarea").select_text()
    with browser.popup() as popup, popup.expect_request("**/v1/explain") as sent:
        popup.reload()
    source = sent.value.post_data_json
    assert source["url"] == site.url("/form")
    assert "SECRET" not in json.dumps(source)
    for kept in ("Rendered late.", "OpinionNewsArticle", "In a component."):
        assert kept in source["html"]


def test_a_selection_is_scored_alone(browser):
    browser.page.locator("article p").first.select_text()
    with browser.popup() as popup:
        expect(popup.locator(".scored h2")).to_have_text("Selected text")
        selected = int(popup.locator(".scored p").inner_text().split()[-2])
        assert 50 <= selected < 70
        assert browser.badge()[0] == ""
        popup.get_by_role("button", name="Score the whole page").click()
        expect(popup.locator(".scored h2")).to_contain_text("They Sold Our Water")


def test_markup_in_an_article_stays_text(browser, site):
    tag = "&lt;img src=x id=injected&gt;"
    browser.page.goto(
        site.publish("/markup", EXAMPLE_HTML.replace("Our Water", tag).replace(" the ", f" {tag} the "))
    )
    with browser.popup() as popup:
        expect(popup.locator(".scored h2")).to_contain_text("<img src=x id=injected>")
        expect(popup.locator("#injected")).to_have_count(0)


@pytest.mark.parametrize("leave", ["location.href = '/next'", "history.pushState(null, '', '/next')"])
def test_the_badge_lasts_until_the_tab_navigates(browser, site, leave):
    site.publish("/next", "<p>Another page")
    with browser.popup():
        pass
    browser.page.click("a[href='#contract']")
    assert browser.badge()[0] in BADGES.values()
    browser.page.evaluate(leave)
    until(lambda: browser.badge() == ["", "Explain this article"])


def test_a_page_that_is_not_scored_says_why(browser, site):
    browser.page.goto(site.publish("/short", "<h1>Vote</h1><p>The council voted."))
    with browser.popup() as popup:
        expect(popup.locator(".not-scored")).to_contain_text("needs at least 50")
    assert browser.badge()[0] == ""


def test_a_picture_is_not_a_page(browser, site):
    picture = '<svg xmlns="http://www.w3.org/2000/svg"/>'
    browser.page.goto(site.publish("/picture", picture, Content_Type="image/svg+xml"))
    with browser.popup() as popup:
        expect(popup.locator(".not-scored")).to_contain_text("Only web pages")


def test_a_browser_page_says_so(browser):
    browser.page.goto("chrome://version")
    with browser.popup() as popup:
        expect(popup.locator(".browser-page")).to_contain_text("Open a news article")


def test_without_a_server_it_gives_the_command_and_can_try_again(browser, port, closed_port):
    browser.use_port(closed_port)
    with browser.popup() as popup:
        expect(popup.locator(".offline code")).to_have_text(f"explain-news-server --port {closed_port}")
        popup.get_by_role("button", name="Copy").click()
        expect(popup.get_by_role("button", name="Copied")).to_be_visible()
        browser.use_port(port)
        popup.get_by_role("button", name="Try again").click()
        popup.wait_for_selector(".verdict")


def test_another_program_on_the_port_is_not_sent_the_page(browser, site):
    site.publish("/v1/health", '{"status": "ok"}')
    browser.use_port(site.port)
    with browser.popup(showing=".offline"):
        assert [path for path in site.paths_asked if "/v1/" in path] == ["/v1/health"]


def test_it_shows_that_it_is_loading(browser, site):
    site.publish("/v1/health", status=302, Location="/hang")
    browser.use_port(site.port)
    with browser.popup(showing=".loading") as popup:
        expect(popup.get_by_role("status")).to_contain_text("Reading the article")


def test_the_port_is_set_in_the_options(browser, port, closed_port, site):
    browser.use_port(closed_port)
    browser.page.goto(f"chrome-extension://{browser.extension_id}/options.html")
    field = browser.page.get_by_label("The server's port")
    expect(field).to_have_value(str(closed_port))
    field.fill(str(port))
    field.press("Enter")
    expect(browser.page.get_by_role("status")).to_contain_text(f"answers on port {port}")
    browser.page.goto(site.url("/story"))
    with browser.popup() as popup:
        expect(popup.locator(".gauge")).to_have_count(2)
