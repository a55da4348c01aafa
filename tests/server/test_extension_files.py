import json
import re
from pathlib import Path
from zipfile import ZipFile

import pytest
from PIL import Image

from explain_news import __version__
from explain_news_server import DEFAULT_PORT
from explain_news_server.extension_files import EXTENSION_FOLDER
from explain_news_server.main import main

MANIFEST = json.loads((EXTENSION_FOLDER / "manifest.json").read_bytes())


def test_the_folder_to_load_is_printed(capsys):
    assert main(["--extension-folder"]) == 0
    assert (Path(capsys.readouterr().out.strip()) / "manifest.json").is_file()


@pytest.mark.parametrize(
    ("store", "background"),
    [("chrome", {"service_worker": "background.js"}), ("firefox", {"scripts": ["background.js"]})],
)
def test_each_store_gets_a_whole_extension(tmp_path, store, background):
    assert main(["--extension-zip", str(tmp_path / "dist")]) == 0
    with ZipFile(tmp_path / "dist" / f"explain-news-{__version__}-{store}.zip") as archive:
        files = {name: archive.read(name).decode(errors="replace") for name in archive.namelist()}
    manifest = json.loads(files["manifest.json"])
    assert manifest["background"] == background
    assert ("browser_specific_settings" in manifest) == (store == "firefox")
    referred = re.findall(r'"(?:\./)?([\w/]+\.(?:js|css|html|png|svg))"', "".join(files.values()))
    assert set(referred) == set(files) - {"manifest.json"}


def test_it_runs_only_on_a_click():
    assert MANIFEST["permissions"] == ["activeTab", "scripting", "storage"]
    assert MANIFEST["host_permissions"] == ["http://127.0.0.1/*"]
    assert "content_scripts" not in MANIFEST


def test_it_looks_for_the_server_on_its_default_port():
    assert f"DEFAULT_PORT = {DEFAULT_PORT};" in (EXTENSION_FOLDER / "settings.js").read_text()


def test_icons_have_their_declared_size():
    for size, name in MANIFEST["icons"].items():
        with Image.open(EXTENSION_FOLDER / name) as icon:
            assert icon.size == (int(size), int(size))


def test_no_script_turns_a_string_into_markup():
    for script in EXTENSION_FOLDER.glob("*.js"):
        sinks = r"innerHTML|outerHTML\s*=|insertAdjacentHTML|setHTML|document\.write|DOMParser"
        assert not re.search(sinks, script.read_text(encoding="utf-8")), script
