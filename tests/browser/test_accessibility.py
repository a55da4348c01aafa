import pytest
from axe_playwright_python.sync_playwright import Axe
from drivers.chromium import highlighted
from drivers.servers import EXAMPLE_HTML
from playwright.sync_api import expect


def check_light_and_dark(page):
    backgrounds = set()
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        results = Axe().run(page)
        assert not results.violations_count, results.generate_report()
        backgrounds.add(page.evaluate("getComputedStyle(document.body).backgroundColor"))
    assert len(backgrounds) == 2


def test_a_verdict(browser):
    with browser.popup() as popup:
        popup.get_by_text("What the bands mean").click()
        popup.locator(".show:visible").first.click()
        popup.wait_for_selector(".show.active")
        check_light_and_dark(popup)


@pytest.mark.parametrize("state", ["offline", "not-scored"])
def test_a_state(browser, site, port, closed_port, state):
    browser.use_port(closed_port if state == "offline" else port)
    browser.page.goto(site.publish("/short", "<p>Too short."))
    with browser.popup(showing=f".{state}") as popup:
        check_light_and_dark(popup)


def test_the_options(browser):
    browser.page.goto(f"chrome-extension://{browser.extension_id}/options.html")
    check_light_and_dark(browser.page)


def test_the_paste_page(paste_page):
    paste_page.get_by_role("textbox").fill(EXAMPLE_HTML)
    paste_page.get_by_role("button", name="Explain").click()
    paste_page.wait_for_selector(".verdict")
    check_light_and_dark(paste_page)


def test_the_keyboard_reaches_the_reasons(browser):
    with browser.popup() as popup:
        expect(popup.get_by_role("status")).to_contain_text("Resemblance to fake news")
        first_tab = popup.get_by_role("radio", checked=True).evaluate("radio => radio.labels[0].innerText")
        popup.keyboard.press("Tab")
        popup.keyboard.press("ArrowRight")
        expect(popup.get_by_role("radio", name=first_tab)).not_to_be_checked()
        popup.keyboard.press("ArrowRight")
        for _ in range(5):
            popup.keyboard.press("Tab")
            if popup.locator(".show:focus").count():
                break
        popup.keyboard.press("Enter")
        expect(popup.get_by_role("status")).to_contain_text("1 of")
    assert highlighted(browser.page)
