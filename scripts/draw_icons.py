"""Draw the extension's PNG icons from icon.svg: `python scripts/draw_icons.py`. Needs Chromium."""

import shutil

from playwright.sync_api import sync_playwright

from explain_news_server.extension_files import EXTENSION_FOLDER

# The Chrome Web Store asks for a margin of 16 pixels around the largest.
MARGIN_OF_SIZE = {16: 0, 32: 0, 48: 0, 128: 16}


def main() -> None:
    icons = EXTENSION_FOLDER / "icons"
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        for size, margin in MARGIN_OF_SIZE.items():
            page.set_viewport_size({"width": size, "height": size})
            page.set_content(
                f'<body style="margin: {margin}px; display: grid">{(icons / "icon.svg").read_text()}'
            )
            page.screenshot(path=icons / f"{size}.png", omit_background=True)


if __name__ == "__main__":
    main()
