import json
import socket
import subprocess
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection

import pytest
import urllib3
from drivers.servers import EXAMPLE_HTML, command

from explain_news.reading.limits import MAX_BYTES
from explain_news_server.app import MAX_FETCHES
from explain_news_server.main import _listen, main


def explain(port, source):
    response = urllib3.request("POST", f"http://127.0.0.1:{port}/v1/explain", json=source, timeout=60)
    return response.status, response.json()


def test_it_listens_on_loopback_only():
    with _listen(0) as listener:
        assert listener.getsockname()[0] == "127.0.0.1"


def test_a_taken_port_is_named(capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert main(["--port", str(port)]) == 1
    assert f"port {port} is already in use" in capsys.readouterr().err


@pytest.mark.parametrize("port", ["65536", "-1", "http"])
def test_a_wrong_port_is_wrong_usage(port, capsys):
    with pytest.raises(SystemExit) as stop:
        main([f"--port={port}"])
    assert stop.value.code == 2
    assert "0 to 65535" in capsys.readouterr().err


def test_a_missing_bundle_is_one_line(tmp_path, capsys):
    assert main(["--port", "0", "--model", str(tmp_path)]) == 1
    assert str(tmp_path) in capsys.readouterr().err.splitlines()[-1]


def test_help_imports_nothing_heavy():
    python, *arguments = command("explain_news_server", "--help")
    imports = subprocess.run([python, "-X", "importtime", *arguments], capture_output=True, text=True).stderr
    assert "argparse" in imports
    assert not [name for name in ("flask", "numpy", "lxml") if name in imports]


def test_an_address_is_fetched_and_scored_as_its_page(port, site):
    url = site.publish("/story", EXAMPLE_HTML)
    fetched = explain(port, {"url": url})
    assert fetched[0] == 200
    assert fetched == explain(port, {"url": url, "html": EXAMPLE_HTML})


@pytest.mark.parametrize(("hanging", "next_fetch"), [(8, 200), (MAX_FETCHES, 429)])
def test_a_posted_page_is_answered_while_fetches_hang(port, site, hanging, next_fetch):
    with ThreadPoolExecutor(hanging) as readers:
        try:
            slow = [readers.submit(explain, port, {"url": site.url("/hang")}) for _ in range(hanging)]
            assert all(site.hanging.acquire(timeout=10) for _ in slow)
            assert explain(port, {"html": EXAMPLE_HTML})[0] == 200
            assert explain(port, {"url": site.publish("/story", EXAMPLE_HTML)})[0] == next_fetch
            assert not any(fetch.done() for fetch in slow)
        finally:
            site.release.set()
    assert {fetch.result()[1]["cause"] for fetch in slow} == {"unreachable"}


def test_a_client_that_sends_too_much_hears_why(port):
    status, body = explain(port, {"html": "x" * MAX_BYTES})
    assert (status, body["cause"]) == (413, "too_large")


@pytest.mark.parametrize(("length", "status", "cause"), [(10**10, 413, "too_large"), ("x", 400, "bad_input")])
def test_an_impossible_length_is_refused_before_the_body(port, length, status, cause):
    connection = HTTPConnection("127.0.0.1", port, timeout=10)
    connection.request("POST", "/v1/explain", headers={"Content-Length": length})
    response = connection.getresponse()
    assert (response.status, json.load(response)["cause"]) == (status, cause)
