"""A study's report, written once and shown three ways: in the terminal, as Markdown and as one HTML file."""

import base64
import html
import io
import re
from pathlib import Path

import pandas as pd
from markdown_it import MarkdownIt
from matplotlib.figure import Figure
from rich import box
from rich.console import Console, RenderableType
from rich.markdown import Markdown
from rich.table import Table
from rich.text import Text

from explain_news.atomic import replacing

_STYLE = """body { font: 16px/1.5 system-ui, sans-serif; max-width: 56rem; margin: auto; padding: 1rem }
table { border-collapse: collapse; font-variant-numeric: tabular-nums }
th, td { padding: .2rem .7rem; border-bottom: 1px solid #ddd; text-align: left }
img { max-width: 100% }"""
_MARKUP = re.compile(r"[\\`*\[\]<>|&~]|(?<!\w)_|_(?!\w)")


class Page:
    """Headings, paragraphs, tables and figures, in order."""

    def __init__(self, title: str) -> None:
        self.title = title
        self._blocks = [f"# {literal(title)}"]
        self._shown: list[RenderableType] = [Text(title, "bold")]
        self._figures: dict[str, bytes] = {}

    def heading(self, text: str) -> None:
        self._blocks.append(f"## {literal(text)}")
        self._shown.append(Text(text, "bold underline"))

    def text(self, markdown: str) -> None:
        """A paragraph. Pass what a user wrote through `literal` first."""
        self._blocks.append(markdown)
        self._shown.append(Markdown(markdown))

    def table(self, frame: pd.DataFrame) -> None:
        """The columns as they are, without the index."""
        header, *rows = ([literal(str(cell)) for cell in row] for row in (frame.columns, *frame.to_numpy()))
        lines = (header, ["---"] * len(header), *rows)
        self._blocks.append("\n".join(f"| {' | '.join(line)} |" for line in lines))
        # Markdown's own tables cut a long cell short.
        shown = Table(box=box.SIMPLE_HEAD, show_edge=False, padding=(0, 1, 0, 0))
        for name in header:
            shown.add_column(_unescaped(name), overflow="fold")
        for row in rows:
            shown.add_row(*map(_unescaped, row))
        self._shown.append(shown)

    def figure(self, name: str, figure: Figure, caption: str) -> None:
        image = io.BytesIO()
        figure.savefig(image, format="png", dpi=110)
        self._figures[f"{name}.png"] = image.getvalue()
        self._blocks.append(f"![{literal(caption)}]({name}.png)")

    def show(self) -> None:
        """Print all but the figures."""
        console = Console()
        for block in self._shown:
            console.print(block)
            console.print()

    def write_markdown(self, path: Path) -> None:
        """Save the Markdown alone, with its figures in `images/` beside it."""
        markdown = "\n\n".join(self._blocks) + "\n"
        for name, image in self._figures.items():
            markdown = markdown.replace(f"]({name})", f"](images/{name})")
            _save(path.parent / "images" / name, image)
        _save(path, markdown.encode())

    def write(self, folder: Path) -> Path:
        """Save `report.md` with its figures, and return `report.html`, which holds them all."""
        markdown = "\n\n".join(self._blocks) + "\n"
        body = MarkdownIt("js-default").render(markdown)
        for name, image in self._figures.items():
            body = body.replace(
                f'src="{name}"', f'src="data:image/png;base64,{base64.b64encode(image).decode()}"'
            )
        page = (
            f'<!doctype html><html lang="en"><meta charset="utf-8"><title>{html.escape(self.title)}</title>'
            f'<meta name="viewport" content="width=device-width"><style>{_STYLE}</style>{body}</html>'
        )
        files = {**self._figures, "report.md": markdown.encode(), "report.html": page.encode()}
        for name, content in files.items():
            _save(folder / name, content)
        return folder / "report.html"


def _save(path: Path, content: bytes) -> None:
    with replacing(path) as scratch:
        scratch.write_bytes(content)


def literal(text: str) -> str:
    """Text that Markdown and a terminal show as it is."""
    return _MARKUP.sub(r"\\\g<0>", "".join(each if each.isprintable() else " " for each in text))


def _unescaped(markdown: str) -> Text:
    return Text(re.sub(r"\\(.)", r"\1", markdown))
