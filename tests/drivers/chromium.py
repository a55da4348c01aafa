"""Chromium with the real extension, and a way to press its toolbar button."""

import shutil
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from drivers.servers import until
from playwright.sync_api import sync_playwright

from explain_news_server.extension_files import EXTENSION_FOLDER

# Branded Chrome ignores --load-extension.
CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
ONLY_LOOPBACK = "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
_SETTLED = ".verdict, .state:not(.loading)"


@contextmanager
def chromium(*flags):
    """A browser that can reach nothing but 127.0.0.1."""
    with TemporaryDirectory(ignore_cleanup_errors=True) as profile, sync_playwright() as playwright:
        context = playwright.chromium.launch_persistent_context(
            profile,
            executable_path=CHROMIUM,
            no_viewport=True,
            args=[
                f"--load-extension={EXTENSION_FOLDER}",
                f"--disable-extensions-except={EXTENSION_FOLDER}",
                "--enable-unsafe-extension-debugging",
                "--remote-debugging-port=0",
                "--window-size=1280,900",
                "--no-proxy-server",
                f"--host-resolver-rules={ONLY_LOOPBACK}",
                *flags,
            ],
        )
        try:
            yield Chromium(playwright, context, Path(profile))
        finally:
            context.close()


class Chromium:
    def __init__(self, playwright, context, profile):
        self._playwright = playwright
        self._devtools = context.browser.new_browser_cdp_session()
        self._devtools_port = (profile / "DevToolsActivePort").read_text().split()[0]
        self.page = context.pages[0]
        self.worker = next(iter(context.service_workers), None) or context.wait_for_event("serviceworker")
        self.extension_id = self.worker.url.split("/")[2]

    def use_port(self, port):
        self.worker.evaluate("port => chrome.storage.local.set({ port })", port)

    def badge(self):
        """The active tab's badge and tooltip."""
        return self.worker.evaluate("""async () => {
            const [{ id: tabId }] = await chrome.tabs.query({ active: true });
            return [await chrome.action.getBadgeText({ tabId }), await chrome.action.getTitle({ tabId })];
        }""")

    def press_button(self):
        """As a click does, and opening popup.html doesn't, this grants activeTab."""
        tabs = self._devtools.send("Target.getTargets", {"filter": [{"type": "tab"}]})["targetInfos"]
        tab = next(tab for tab in tabs if not tab["url"].startswith("chrome-extension:"))
        self._devtools.send(
            "Extensions.triggerAction", {"id": self.extension_id, "targetId": tab["targetId"]}
        )

    @contextmanager
    def popup(self, showing=_SETTLED):
        """Press the button, and yield the popup once it is `showing` that selector."""
        self.press_button()
        target = until(self._popup_target)
        # Playwright sees a popup only over a connection made after it opened.
        second = self._playwright.chromium.connect_over_cdp(f"http://127.0.0.1:{self._devtools_port}")
        try:
            popup = next(page for page in second.contexts[0].pages if page.url == target["url"])
            popup.wait_for_selector(showing)
            yield popup
        finally:
            second.close()
            if self._popup_target():
                self._devtools.send("Target.closeTarget", {"targetId": target["targetId"]})

    def _popup_target(self):
        targets = self._devtools.send("Target.getTargets")["targetInfos"]
        return next((target for target in targets if target["url"].endswith("/popup.html")), None)


def highlighted(page, name="explain-news"):
    """The text of each painted range that takes up room on the page."""
    return page.evaluate(
        """name => [...CSS.highlights.get(name) ?? []]
            .filter(range => range.getClientRects().length).map(String)""",
        name,
    )
