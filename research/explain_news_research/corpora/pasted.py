"""Sets whose stories were pasted into text files: Horne and Adali's, and Golbeck et al.'s."""

import re
from pathlib import Path

from explain_news.article import Article
from explain_news_research.corpora.cleaning import distinct
from explain_news_research.corpora.files import read_files
from explain_news_research.corpora.story import Story, known_publisher

_HORNE_LABELS = {"Fake": 1, "Real": 0, "Satire": None}
_URL_LINE = re.compile(r"(?:https?://|www\.)\S+")
_HARD_WRAP = re.compile(r"(?<=[\w,]) *\n+(?=[a-z])")


def read_horne(folder: Path) -> list[Story]:
    files = read_files(folder, r"\w+ Poli?tical News Dataset/\w+/\w+\.txt")
    stories = []
    for name, content in files.items():
        dataset, kind, filename = name.split("/")
        if kind in _HORNE_LABELS:
            part = dataset.split()[0].lower()
            title = _unquote(_decode(files[f"{dataset}/{kind}_titles/{filename}"]))
            stories.append(
                Story(
                    id=f"{part}/{kind.lower()}/{filename.removesuffix('.txt')}",
                    corpus="horne2017",
                    article=Article.of(_HARD_WRAP.sub(" ", _unquote(_decode(content))), title),
                    label=_HORNE_LABELS[kind],
                    satire=kind == "Satire",
                    year=2016,
                    extra={"part": part},
                )
            )
    return distinct(stories)


def read_golbeck(folder: Path) -> list[Story]:
    stories = []
    for name, content in read_files(folder, r"final(?:Fake|Satire)/\d+\.txt").items():
        lines = [line.strip() for line in _decode(content).splitlines() if line.strip()]
        # The title and the URL come first, in either order, and the URL may be missing.
        url = next(filter(_URL_LINE.fullmatch, lines[:2]), None)
        title, *body = (line for line in lines if line != url)
        satire = name.startswith("finalSatire")
        stories.append(
            Story(
                id=name.removeprefix("final").removesuffix(".txt").lower(),
                corpus="golbeck2018",
                article=Article.of(_HARD_WRAP.sub(" ", "\n".join(body)), title, url),
                label=None if satire else 1,
                publisher=known_publisher(url),
                satire=satire,
            )
        )
    return distinct(stories)


def _decode(content: bytes) -> str:
    try:
        text = content.decode("utf-8-sig")
    except UnicodeDecodeError:
        text = content.decode("cp1252", errors="ignore")
    return "\n".join(text.splitlines()).strip()


def _unquote(text: str) -> str:
    """Some files went through a spreadsheet, which wrapped them in quotes and doubled their own."""
    inner = text[1:-1]
    if text[:1] == text[-1:] == '"' and '"' not in inner.replace('""', ""):
        return inner.replace('""', '"')
    return text
