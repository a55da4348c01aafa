import logging
from typing import get_args

import pytest
from drivers.servers import EXAMPLE_HTML
from openapi_spec_validator import validate

from explain_news import __version__
from explain_news.errors import Cause
from explain_news.reading import read_html
from explain_news.reading.limits import MAX_BYTES
from explain_news_server.app import create_app

ARTICLE = read_html(EXAMPLE_HTML)


def test_the_description_is_valid_and_names_every_route(app, client, description):
    validate(description)
    assert client.get("/v1/openapi.json").json == description
    routes = {
        (rule.rule, method.lower())
        for rule in app.url_map.iter_rules()
        for method in rule.methods - {"HEAD", "OPTIONS"}
        if rule.rule.startswith("/v1/")
    }
    assert routes == {(path, method) for path, methods in description["paths"].items() for method in methods}


def test_the_description_names_every_cause(description):
    causes = description["components"]["schemas"]["NotScored"]["properties"]["cause"]["enum"]
    assert set(causes) == {*get_args(Cause), "forbidden", "busy", "server_error"}


def test_health_gives_both_versions(client, described, scorer):
    status, body = described(client.get("/v1/health"))
    assert (status, body["version"], body["model"]["version"]) == (200, __version__, scorer.version)


def test_a_page_gets_the_verdict_of_the_library(post, scorer):
    assert post({"html": EXAMPLE_HTML, "text": None}) == (200, scorer.explain(ARTICLE).to_dict())


@pytest.mark.parametrize("source", [{"text": ARTICLE.text}, {"html": f"<p>{ARTICLE.text}"}])
def test_an_address_beside_the_content_is_not_fetched(post, scorer, site, source):
    client = create_app(explainer=scorer, allow_private=True).test_client()
    status, body = post({**source, "title": "The vote", "url": site.url("/story")}, to=client)
    assert (status, body["article"]["title"], body["article"]["url"]) == (200, "The vote", site.url("/story"))
    assert site.paths_asked == []


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ({"text": "Too short."}, "too_short"),
        ({"text": ""}, "too_short"),
        ({"html": ""}, "not_article"),
        ({"text": "Der Gemeinderat stimmte gestern für den neuen Vertrag. " * 12}, "not_english"),
        ({"text": "word " * 100_001}, "too_large"),
    ],
)
def test_what_cannot_be_scored_names_its_cause(post, source, cause):
    status, body = post(source)
    assert (status, body["cause"]) == (422, cause)


def test_a_reader_in_a_browser_is_not_told_to_open_one(post):
    status, body = post({"html": "<div id=app></div><script src=app.js></script>"})
    assert status == 422
    assert "select its text" in body["message"]
    assert "in your browser" not in body["message"]


@pytest.mark.parametrize("field", ["text", "title", "url"])
@pytest.mark.parametrize("oddity", ["\ud800", "\0", "http://[", "😀"])
def test_odd_characters_in_any_field_are_no_crash(post, field, oddity):
    source = {"text": ARTICLE.text, "title": "The vote", "url": ""}
    assert post({**source, field: oddity + source[field]})[0] == 200


@pytest.mark.parametrize(
    ("data", "says"),
    [
        (b"", "JSON object"),
        (b"{", "JSON object"),
        (b"[]", "JSON object"),
        (b'{"text": "\xff"}', "JSON object"),
        (b"[" * 100_000, "nested"),
        (b"{}", "Give a"),
        (b'{"url": " ", "title": "The vote"}', "Give a"),
        (b'{"text": 5}', '"text" must be a string'),
        (b'{"text": "a", "html": "b"}', "not both"),
    ],
    ids=lambda value: value[:20],
)
def test_a_malformed_request_gets_400(post, data, says):
    status, body = post(data=data, content_type="application/json")
    assert (status, body["cause"]) == (400, "bad_input")
    assert says in body["message"]


@pytest.mark.parametrize("content_type", ["text/plain", "application/x-www-form-urlencoded", None])
def test_only_json_is_taken(post, content_type):
    assert post(data=b'{"text": "a"}', content_type=content_type)[0] == 415


def test_a_body_past_the_limit_gets_413(post):
    status, body = post(data=b" " * (MAX_BYTES + 1), content_type="application/json")
    assert (status, body["cause"]) == (413, "too_large")


@pytest.mark.parametrize(
    ("path", "status"), [("/v1/explain", 405), ("/v2", 404), ("/extension/../README.md", 404)]
)
def test_a_wrong_path_or_method_gets_the_same_shape(client, path, status):
    response = client.get(path)
    assert (response.status_code, response.json["status"]) == (status, "not_scored")


def test_no_page_or_address_is_logged_even_in_a_crash(post, scorer, site, caplog, monkeypatch):
    client = create_app(explainer=scorer, allow_private=True).test_client()
    caplog.set_level(logging.DEBUG)
    url = site.publish("/private-interest", EXAMPLE_HTML)
    assert post({"url": url}, to=client)[0] == 200

    def crash(article):
        raise ValueError(article.url + article.text)

    monkeypatch.setattr(scorer, "explain", crash)
    status, body = post({"url": url}, to=client)
    assert (status, body["cause"]) == (500, "server_error")
    assert "ValueError" in caplog.text
    assert "private-interest" not in caplog.text
    assert "Marrowby" not in caplog.text
