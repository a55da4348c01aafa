import json
from pathlib import Path

import pytest
from drivers.servers import Site, running_server
from jsonschema import Draft202012Validator

import explain_news_server
from explain_news.explainer import Explainer
from explain_news_server.app import create_app


@pytest.fixture(scope="session")
def scorer():
    return Explainer()


@pytest.fixture(scope="session")
def app(scorer):
    return create_app(explainer=scorer)


@pytest.fixture
def client(app):
    return app.test_client()


@pytest.fixture(scope="session")
def port():
    """The real command, which may fetch from loopback."""
    with running_server("--allow-private") as port:
        yield port


@pytest.fixture
def site(monkeypatch):
    monkeypatch.setenv("no_proxy", "*")
    with Site() as site:
        yield site


@pytest.fixture(scope="session")
def description():
    return json.loads((Path(explain_news_server.__file__).parent / "static/openapi.json").read_bytes())


@pytest.fixture
def described(description):
    """Holds a response to the OpenAPI description, and returns its status and body."""

    def check(response):
        operation = description["paths"][response.request.path][response.request.method.lower()]
        schema = operation["responses"][str(response.status_code)]["content"][response.mimetype]["schema"]
        Draft202012Validator({**schema, "components": description["components"]}).validate(response.json)
        return response.status_code, response.json

    return check


@pytest.fixture
def post(client, described):
    def send(body=None, to=client, **request):
        return described(to.post("/v1/explain", **({"json": body} if body is not None else {}), **request))

    return send
