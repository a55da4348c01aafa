"""Make the README's screenshots from the fictional example: `python scripts/screenshots.py`. Needs Chromium.

The page, the popup and the terminal's text are the real product's. Only the window around them is drawn.
"""

import base64
import io
import sys
from pathlib import Path
from string import Template

from playwright.sync_api import Page
from rich.console import Console
from rich.terminal_theme import TerminalTheme
from rich.text import Text

from explain_news import Verdict, explain
from explain_news.example import EXAMPLE_PAGE
from explain_news_cli.verdict import draw_verdict
from explain_news_server.extension_files import EXTENSION_FOLDER

ROOT = Path(__file__).resolve().parents[1]
IMAGES = ROOT / "docs/images"
WINDOW = Template(Path(__file__).with_name("window.html").read_text(encoding="utf-8"))
HOST = "marrowby-lantern.example"
PAGE_SIZE = {"width": 1140, "height": 616}
# A terminal's eight colours, from black to white.
PALETTE = [(0x2B, 0x26, 0x36), (0xF2, 0x8B, 0x82), (0x9E, 0xCE, 0x9A), (0xF2, 0xC1, 0x4E)]
PALETTE += [(0x8A, 0xB4, 0xF8), (0xD3, 0xA4, 0xF7), (0x8F, 0xD0, 0xC8), (0xF1, 0xEE, 0xF6)]
THEME = TerminalTheme((0x1A, 0x17, 0x20), PALETTE[-1], PALETTE)

# The tests' drivers know how to start the server and press the toolbar button.
sys.path.append(str(ROOT / "tests"))
from drivers.chromium import ONLY_LOOPBACK, Chromium, chromium  # noqa: E402
from drivers.servers import EXAMPLE_HTML, Site, running_server  # noqa: E402


def picture(png: bytes, name: str) -> str:
    return f'<img class="{name}" src="data:image/png;base64,{base64.b64encode(png).decode()}">'


def save(page: Page, name: str, bar: str, content: str) -> None:
    page.goto("about:blank")
    page.set_content(WINDOW.substitute(kind=name, bar=bar, content=content))
    page.locator("body").screenshot(path=IMAGES / f"{name}.png", omit_background=True)
    print(IMAGES / f"{name}.png")


def popup_over_page(browser: Chromium, url: str) -> None:
    browser.page.goto(url)
    with browser.popup() as popup:
        popup.get_by_role("radio").first.check()
        popup.evaluate("document.activeElement.blur()")
        # A click by script doesn't scroll the popup.
        popup.locator(".show:visible").first.dispatch_event("click")
        popup.wait_for_selector(".show.active")
        badge = browser.badge()[0]
        content = picture(popup.screenshot(), "card")
    # As near the top as still shows the quoted passage.
    browser.page.evaluate(
        """height => scrollTo(0, scrollY + 40 - height +
            [...CSS.highlights.get("explain-news-current")].at(-1).getBoundingClientRect().bottom)""",
        PAGE_SIZE["height"],
    )
    content += picture(browser.page.screenshot(clip={"x": 0, "y": 0, **PAGE_SIZE}), "page")
    icon = picture((EXTENSION_FOLDER / "icons/48.png").read_bytes(), "icon")
    bar = f'<span class="address">{HOST}/water</span><span class="button">{icon}<b>{badge}</b></span>'
    save(browser.page, "popup", bar, content)


def terminal(page: Page) -> None:
    verdict = explain(EXAMPLE_PAGE)
    assert isinstance(verdict, Verdict), verdict
    console = Console(file=io.StringIO(), record=True, width=100, force_terminal=True, highlight=False)
    console.print(Text.assemble(("$ ", "dim"), "explain-news --example\n"))
    draw_verdict(console, verdict)
    text = console.export_html(theme=THEME, inline_styles=True, code_format="<pre>{code}</pre>")
    save(page, "terminal", "", text)


def main() -> None:
    flags = ("--force-device-scale-factor=2", "--screen-info={2880x2000}")
    with running_server() as port, Site() as site:
        site.publish("/water", EXAMPLE_HTML)
        mapping = f"MAP {HOST} 127.0.0.1:{site.port}, {ONLY_LOOPBACK}"
        with chromium(*flags, f"--host-resolver-rules={mapping}") as browser:
            browser.use_port(port)
            popup_over_page(browser, f"http://{HOST}/water")
            terminal(browser.page)


if __name__ == "__main__":
    main()
