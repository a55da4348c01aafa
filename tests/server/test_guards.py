import socket

import pytest
from drivers.servers import EXAMPLE_HTML, Site

from explain_news.reading import fetch
from explain_news.reading.addresses import is_private
from explain_news_server.app import create_app

SOURCE = {"html": EXAMPLE_HTML}
PUBLIC, PRIVATE = "localhost", "127.0.0.1"


@pytest.fixture
def resolver(monkeypatch):
    """Maps a name to its successive answers. Both answers lead to loopback, but PUBLIC passes for public."""
    answers = {}
    real = socket.getaddrinfo

    def look_up(host, port, *args, **options):
        if host not in answers:
            assert host in (PUBLIC, PRIVATE)
            return real(PRIVATE, port, *args, **options)
        answer = answers[host].pop(0) if answers[host][1:] else answers[host][0]
        return [(socket.AF_INET, socket.SOCK_STREAM, 0, "", (answer, port))]

    monkeypatch.setattr(socket, "getaddrinfo", look_up)
    monkeypatch.setattr(fetch, "is_private", lambda address: address != PUBLIC and is_private(address))
    return answers


@pytest.mark.parametrize("host", ["127.0.0.1:8617", "localhost", "LOCALHOST:9000", "[::1]:8617"])
def test_loopback_names_are_answered(client, host):
    assert client.get("/v1/health", headers={"Host": host}).status_code == 200


@pytest.mark.parametrize("host", ["news.test", "localhost.news.test", "127.0.0.1.news.test:8617", ""])
def test_a_foreign_host_is_refused(post, client, described, host):
    assert post(SOURCE, headers={"Host": host})[0] == 403
    assert described(client.get("/v1/health", headers={"Host": host}))[0] == 403


@pytest.mark.parametrize(
    "origin",
    ["https://news.test", "null", "http://localhost:3000", "https://localhost", "http://chrome-extension"],
)
def test_another_web_origin_is_refused(post, client, origin):
    status, body = post(SOURCE, headers={"Origin": origin})
    assert (status, body["cause"]) == (403, "forbidden")
    preflight = client.options("/v1/explain", headers={"Origin": origin})
    assert "Access-Control-Allow-Origin" not in preflight.headers


@pytest.mark.parametrize("origin", ["http://localhost", "chrome-extension://abc", "moz-extension://1-2-3"])
def test_its_own_page_and_extensions_are_answered(post, origin):
    assert post(SOURCE, headers={"Origin": origin})[0] == 200


def test_an_extension_without_its_host_permission_passes_the_preflight(client):
    headers = client.options("/v1/explain", headers={"Origin": "moz-extension://1"}).headers
    assert headers["Access-Control-Allow-Origin"] == "moz-extension://1"
    assert headers["Access-Control-Allow-Headers"] == "Content-Type"


def test_the_paste_page_cannot_be_framed_or_cached(client):
    headers = client.get("/").headers
    assert "frame-ancestors 'none'" in headers["Content-Security-Policy"]
    assert headers["Cache-Control"] == "no-store"


def test_only_http_is_fetched(post, site, tmp_path):
    saved = tmp_path / "story.html"
    saved.write_text(EXAMPLE_HTML)
    for url in (saved.as_uri(), str(saved), f"ftp://127.0.0.1:{site.port}/"):
        status, body = post({"url": url})
        assert (status, body["cause"]) == (422, "bad_input")
    assert site.paths_asked == []


@pytest.mark.parametrize("host", ["127.0.0.1", "localhost", "127.1", "2130706433", "[::ffff:127.0.0.1]"])
def test_loopback_is_not_fetched_however_it_is_spelt(post, site, host):
    status, body = post({"url": f"http://{host}:{site.port}/"})
    assert (status, body["cause"], site.paths_asked) == (422, "private_address", [])


def test_a_name_is_judged_by_its_address(post, site, resolver):
    resolver["news.test"] = [PRIVATE]
    _, body = post({"url": f"http://news.test:{site.port}/"})
    assert (body["cause"], site.paths_asked) == ("private_address", [])


def test_the_checked_address_is_the_one_connected_to(post, site, resolver):
    resolver["news.test"] = [PUBLIC, PRIVATE, PRIVATE]
    site.publish("/", EXAMPLE_HTML)
    assert post({"url": f"http://news.test:{site.port}/"})[0] == 200
    assert resolver["news.test"] == [PRIVATE, PRIVATE], "the name was looked up a second time"


@pytest.mark.parametrize("allow_private", [False, True])
def test_a_public_page_cannot_redirect_to_a_private_one(post, scorer, site, resolver, allow_private):
    client = create_app(explainer=scorer, allow_private=allow_private).test_client()
    resolver["news.test"] = [PUBLIC]
    with Site() as intranet:
        site.publish("/", status=302, Location=intranet.publish("/", EXAMPLE_HTML))
        _, body = post({"url": f"http://news.test:{site.port}/"}, to=client)
        assert (body["cause"], site.paths_asked, intranet.paths_asked) == ("private_address", ["/"], [])
