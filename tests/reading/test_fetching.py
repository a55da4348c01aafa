import gzip
import shutil
import socket
import ssl
import subprocess
import time

import pytest
from made_up_pages import PARAGRAPHS, TEXT, article_page, outcome, paragraphs
from scripted_site import path_of, reply, serving

from explain_news.errors import Refusal
from explain_news.reading import connection, limits, read_source, read_url
from explain_news.reading.addresses import is_private, parse_address

PAGE = article_page()
ACCENTED = "The café’s owner – a naïve soul – said “yes” to the plan, which will cost her €400 a year."


def fetched(answer):
    with serving(answer) as site:
        return read_source(f"{site.url}/story")


def refusal_of(answer):
    with pytest.raises(Refusal) as refusal:
        fetched(answer)
    return refusal.value


@pytest.fixture(autouse=True)
def _no_proxy(monkeypatch):
    for name in ("http_proxy", "https_proxy", "all_proxy", "no_proxy"):
        monkeypatch.delenv(name, raising=False)
        monkeypatch.delenv(name.upper(), raising=False)


@pytest.mark.parametrize(
    "answer",
    [
        reply(PAGE),
        reply(gzip.compress(PAGE.encode()), Content_Encoding="gzip"),
        reply(PAGE, Content_Length=None, Content_Type=None),
        reply(f"{len(PAGE):x}\r\n{PAGE}\r\n0\r\n\r\n", Content_Length=None, Transfer_Encoding="chunked"),
        reply(TEXT, Content_Type="text/plain"),
    ],
    ids=["plain", "gzip", "bare", "chunked", "text"],
)
def test_a_page_is_fetched(answer):
    assert fetched(answer).text == TEXT


@pytest.mark.parametrize("declared", ["", "; charset=utf-8", "; charset=iso-8859-1", "; charset=nonsense"])
@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16"])
def test_a_wrong_or_missing_charset_does_not_garble_the_text(encoding, declared):
    page = article_page(paragraphs([ACCENTED, *PARAGRAPHS])).encode(encoding)
    text = fetched(reply(page, Content_Type=f"text/html{declared}")).text
    assert text.startswith(
        'The café\'s owner – a naïve soul – said "yes" to the plan, which will cost her €400'
    )


@pytest.mark.parametrize(
    ("status", "cause"),
    [
        (401, "blocked"),
        (402, "paywall"),
        (403, "blocked"),
        (404, "unreachable"),
        (429, "blocked"),
        (503, "unreachable"),
    ],
)
def test_an_error_status_is_named_whatever_its_body(status, cause):
    refusal = refusal_of(reply(PAGE, status))
    assert (refusal.cause, str(status) in refusal.message) == (cause, True)


@pytest.mark.parametrize("labelled", [True, False])
@pytest.mark.parametrize(
    ("kind", "media_type", "body"),
    [
        ("PDF", "application/pdf", b"%PDF-1.7\n" + TEXT.encode()),
        ("image", "image/png", b"\x89PNG\r\n\x1a\n" + bytes(200)),
        ("image", "image/jpeg", b"\xff\xd8\xff\xe0" + bytes(200)),
        ("feed", "application/rss+xml", f'<?xml version="1.0"?>\n<rss><item>{TEXT}</item></rss>'),
        ("data", "application/json", '{"error": "no"}'),
    ],
    ids=["pdf", "png", "jpeg", "rss", "json"],
)
def test_what_is_not_a_page_is_named(kind, media_type, body, labelled):
    refusal = refusal_of(reply(body, Content_Type=media_type if labelled else "text/html"))
    assert (refusal.cause, kind in refusal.message) == ("not_html", True)


@pytest.mark.parametrize(
    "answer",
    [
        reply(PAGE)[:-400],
        reply(f"{len(PAGE):x}\r\n{PAGE[:-400]}", Content_Length=None, Transfer_Encoding="chunked"),
        reply(gzip.compress(PAGE.encode())[:-100], Content_Encoding="gzip", Content_Length=None),
        reply(PAGE, Content_Encoding="gzip"),
        b"",
        b"not HTTP at all\r\n",
    ],
    ids=["length", "chunked", "gzip", "not gzip", "nothing", "not http"],
)
def test_a_reply_that_is_cut_short_or_damaged_is_not_scored(answer):
    assert refusal_of(answer).cause == "unreachable"


@pytest.mark.parametrize("sent_at_once", [0, 30, 200])
@pytest.mark.parametrize("length", [None, len(PAGE)])
def test_a_trickle_ends_at_the_deadline(monkeypatch, sent_at_once, length):
    monkeypatch.setattr(limits, "DEADLINE_SECONDS", 0.2)
    whole = reply(PAGE, Content_Length=length)

    def trickle(_):
        yield whole[:sent_at_once]
        for byte in whole[sent_at_once:]:
            time.sleep(0.02)
            yield bytes([byte])

    assert refusal_of(trickle).cause == "timeout"


@pytest.mark.parametrize("layers", [1, 2])
def test_a_gzip_bomb_is_refused(layers):
    bomb = b" " * (2 * limits.MAX_BYTES)
    for _ in range(layers):
        bomb = gzip.compress(bomb, 1)
    assert refusal_of(reply(bomb, Content_Encoding=", ".join(["gzip"] * layers))).cause == "too_large"


@pytest.mark.parametrize(("hops", "expected"), [(10, "read"), (11, "unreachable")])
def test_ten_redirects_are_followed(hops, expected):
    def answer(head):
        left = int(path_of(head)[1:])
        return reply(status=302, Location=f"/{left - 1}") if left else reply(PAGE)

    with serving(answer) as site:
        assert outcome(read_source, f"{site.url}/{hops}") == expected


def test_a_redirect_loop_is_named():
    assert "loop" in refusal_of(reply(status=301, Location="/story")).message


def test_a_redirect_to_a_file_is_not_followed():
    assert "not a web page" in refusal_of(reply(status=302, Location=f"file://{__file__}")).message


@pytest.mark.parametrize(
    "first",
    [
        reply(status=302, Location="/final", Set_Cookie="seen=1"),
        reply('<meta http-equiv="refresh" content="0; url=/final">', Set_Cookie="seen=1"),
    ],
    ids=["header", "refresh"],
)
def test_the_article_has_its_final_address_and_cookies_last_for_the_fetch(first):
    assert fetched(lambda head: reply(PAGE) if "seen=1" in head else first).url.endswith("/final")


def test_a_closed_port_is_unreachable():
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        assert outcome(read_source, f"127.0.0.1:{unused.getsockname()[1]}/story") == "unreachable"


@pytest.mark.skipif(not shutil.which("openssl"), reason="needs openssl to make a certificate")
def test_a_certificate_must_be_trusted(tmp_path, monkeypatch):
    key, certificate = tmp_path / "key.pem", tmp_path / "certificate.pem"
    options = "req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
    subprocess.run(["openssl", *options.split(), "-keyout", key, "-out", certificate], check=True)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(certificate, key)
    with serving(reply(PAGE), tls) as site:
        with pytest.raises(Refusal, match="certificate"):
            read_source(site.url)
        assert not site.requests
        monkeypatch.setattr(connection, "_tls", lambda: ssl.create_default_context(cafile=certificate))
        assert read_source(site.url).text == TEXT
        assert outcome(read_source, site.url.replace("127.0.0.1", "localhost")) == "unreachable"


@pytest.fixture
def proxy(monkeypatch):
    """A proxy that answers for two made-up names. No connection leaves loopback."""
    addresses = {"public.example": "93.184.216.34", "intranet.example": "10.0.0.7", "127.0.0.1": "127.0.0.1"}

    def look_up(host, port, *_, **__):
        if host not in addresses:
            raise socket.gaierror
        return [(socket.AF_INET, socket.SOCK_STREAM, 6, "", (addresses[host], port))]

    def answer(head):
        target = path_of(head).partition("?to=")[2]
        return reply(status=302, Location=target) if target else reply(PAGE)

    monkeypatch.setattr(socket, "getaddrinfo", look_up)
    with serving(answer) as server:
        monkeypatch.setenv("http_proxy", server.url.replace("//", "//user:secret@"))
        yield server


@pytest.mark.parametrize("allow_private", [True, False])
def test_the_environments_proxy_is_used(proxy, allow_private):
    assert read_url("http://public.example/story", allow_private=allow_private).text == TEXT
    assert path_of(proxy.requests[0]) == "http://public.example/story"
    assert "Basic dXNlcjpzZWNyZXQ=" in proxy.requests[0]


@pytest.mark.parametrize("allow_private", [True, False])
def test_a_public_page_cannot_redirect_to_a_private_one(proxy, allow_private):
    address = "http://public.example/?to=http://intranet.example/"
    assert outcome(read_url, address, allow_private=allow_private) == "private_address"
    assert len(proxy.requests) == 1


def test_a_private_address_is_fetched_only_where_allowed(proxy):
    assert outcome(read_url, "http://intranet.example/", allow_private=False) == "private_address"
    assert outcome(read_url, "http://unknown.example/", allow_private=False) == "unreachable"
    assert not proxy.requests
    assert outcome(read_url, "http://intranet.example/", allow_private=True) == "read"


def test_no_proxy_is_honoured(proxy, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    assert fetched(reply(PAGE)).text == TEXT
    assert not proxy.requests


@pytest.mark.parametrize(
    "address", ["127.0.0.1", "10.1.2.3", "100.64.0.1", "::1", "::ffff:10.0.0.1", "fd00::1"]
)
def test_private_addresses_are_known(address):
    assert is_private(address)


@pytest.mark.parametrize(
    ("typed", "address"),
    [
        ("example.com/a", "https://example.com/a"),
        (" <HTTP://Example.com/a#top> ", "http://example.com/a"),
        ("localhost:8000/a b", "http://localhost:8000/a%20b"),
        ("https://user:secret@example.com/", "https://example.com/"),
        ("https://bücher.example/ä", "https://xn--bcher-kva.example/%C3%A4"),
    ],
)
def test_an_address_is_read_as_people_type_it(typed, address):
    assert parse_address(typed).url == address
