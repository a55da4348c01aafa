"""Uses an installed wheel as a reader would. Run by that environment's Python, outside the checkout."""

import json
import subprocess
import sys
from importlib.metadata import files
from importlib.util import find_spec
from pathlib import Path
from urllib.request import ProxyHandler, Request, build_opener

from explain_news.example import EXAMPLE_PAGE

PROGRAMS = Path(sys.executable).parent


def output_of(program: str, *arguments: str) -> str:
    return subprocess.check_output([PROGRAMS / program, *arguments], text=True)


for package in ("shap", "pandas", "matplotlib", "sklearn", "dask", "torch"):
    assert not find_spec(package), f"the base install has {package}"
installed = {path.parts[0] for path in files("explain-news") or []} - {".."}
assert all(name.startswith("explain_news") for name in installed), installed

verdict = json.loads(output_of("explain-news", "--example", "--json"))
assert verdict["hyperpartisan"]["band"] == "high", verdict
assert Path(output_of("explain-news-server", "--extension-folder").strip(), "manifest.json").is_file()

research = subprocess.run([PROGRAMS / "explain-news-research", "cruz"], capture_output=True, text=True)
assert "Install the research extra" in research.stderr, research.stderr

command = [str(PROGRAMS / "explain-news-server"), "--port", "0"]
with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
    try:
        assert server.stdout
        address = server.stdout.readline().split()[2]
        body = json.dumps({"html": EXAMPLE_PAGE.read_text(encoding="utf-8")}).encode()
        fetch = build_opener(ProxyHandler({})).open
        served = json.load(fetch(Request(f"{address}v1/explain", body, {"Content-Type": "application/json"})))
        assert served["hyperpartisan"] == verdict["hyperpartisan"]
        assert b"<html" in fetch(address).read()
    finally:
        server.terminate()
print("The wheel works.")
