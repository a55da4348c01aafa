"""Tell pages and text from PDFs, images, feeds and the like, whatever they are labelled."""

import gzip
import io
import re
import zlib

from explain_news.errors import Refusal
from explain_news.reading import limits
from explain_news.reading.advice import GIVE_ARTICLE

_BY_MEDIA_TYPE = {
    "a PDF": "application/pdf",
    "an image": "image/",
    "a recording": "audio/|video/",
    "a feed": r"application/(rss|atom|feed)\+",
    "data": r"application/(.*\+)?json|text/csv",
    "a script or style sheet": r"\w+/(javascript|css)",
    "a document or archive": r"application/(zip|msword|vnd\.(?!wap))",
}
_XML_PROLOGUE = r"\s*(<\?[^>]*>\s*|<!--[^>]*>\s*)*"
_BY_FIRST_CHARACTERS = {
    "a PDF": r"\s*%PDF-",
    "an image": rf".PNG|GIF8[79]a|ÿØÿ|RIFF....WEBP|{_XML_PROLOGUE}<svg\b",
    "a feed": rf"{_XML_PROLOGUE}<(rss|feed|rdf:RDF|urlset|sitemapindex)\b",
    "data": r"""\s*(\[\s*)?\{\s*"[^"\n]*"\s*:""",
    "a document or archive": r"PK\x03\x04|\{\\rtf|bplist",
    "binary data": r"([^\x00-\x08]*[\x00-\x08]){12}",
}
_TAG = re.compile(r"<(!doctype html|html|head|body|meta|title|article|div|p|h1|script)[\s>]", re.IGNORECASE)
_WEB_ARCHIVE = re.compile(
    rb"(From|MIME-Version): .*?^Content-Type: multipart/related", re.DOTALL | re.MULTILINE
)
_SNIFFED_CHARACTERS = 1_000
_GIVE_BATCH = "Give one article, or a batch as a file that ends in .jsonl or .csv."


def check_media_type(content_type: str) -> None:
    """Refuse a reply by its header, before its body is downloaded."""
    _refuse_matches(_BY_MEDIA_TYPE, content_type.strip().lower())


def decode(content: str | bytes) -> str:
    """The text of a page or file. Declared charsets are often wrong, so the bytes themselves decide."""
    import ftfy

    limits.check_size(len(content))
    if isinstance(content, bytes):
        try:
            content, _ = ftfy.guess_bytes(_unpack(content))
        except (OSError, EOFError, zlib.error, UnicodeError) as error:
            raise Refusal("bad_input", "The file is damaged or cut short. Save it again.") from error
    text = content.lstrip("\ufeff")
    _refuse_matches(_BY_FIRST_CHARACTERS, text[:_SNIFFED_CHARACTERS])
    return text


def is_markup(text: str) -> bool:
    """Whether this is HTML, and not prose that mentions a tag."""
    start = text.lstrip()[: 20 * _SNIFFED_CHARACTERS]
    tags = len(_TAG.findall(start))
    return tags >= 4 or (start.startswith("<") and (tags > 0 or "</" in text))


def _unpack(content: bytes) -> bytes:
    """The page inside a gzip file, or inside a browser's "single file" (MHTML)."""
    if content.startswith(b"\x1f\x8b"):
        content = gzip.GzipFile(fileobj=io.BytesIO(content)).read(limits.MAX_BYTES + 1)
        limits.check_size(len(content))
    if _WEB_ARCHIVE.match(content[:_SNIFFED_CHARACTERS]):
        import email

        for part in email.message_from_bytes(content).walk():
            if part.get_content_type() == "text/html" and isinstance(
                page := part.get_payload(decode=True), bytes
            ):
                return page
    return content


def _refuse_matches(patterns: dict[str, str], text: str) -> None:
    for kind, pattern in patterns.items():
        if re.match(pattern, text, re.DOTALL):
            advice = _GIVE_BATCH if kind == "data" else GIVE_ARTICLE
            raise Refusal("not_html", f"This is {kind}, not a web page or plain text. {advice}")
