"""Where the browser extension's files are, and their zips for the stores."""

import json
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

from explain_news.atomic import replacing

_PACKAGE = Path(__file__).resolve().parent
_IN_WHEEL, _IN_CHECKOUT = _PACKAGE / "extension", _PACKAGE.parents[1] / "extension"
EXTENSION_FOLDER = _IN_WHEEL if _IN_WHEEL.is_dir() else _IN_CHECKOUT

# Browsers ignore each other's manifest keys, but Edge's store rejects an upload that has Firefox's.
_FOREIGN_KEYS = {
    "chrome": {"browser_specific_settings", "scripts", "preferred_environment"},
    "firefox": {"minimum_chrome_version", "service_worker", "preferred_environment"},
}


def write_zips(folder: Path) -> list[Path]:
    """Pack the extension for Chrome and Edge, and for Firefox. The two differ only in their manifest."""
    manifest_path = EXTENSION_FOLDER / "manifest.json"
    manifest = json.loads(manifest_path.read_bytes())
    files = sorted(path for path in EXTENSION_FOLDER.rglob("[!.]*.*") if path.suffix != ".ts")
    files.remove(manifest_path)
    targets = []
    for store, foreign in _FOREIGN_KEYS.items():
        targets.append(folder / f"explain-news-{manifest['version']}-{store}.zip")
        with (
            replacing(targets[-1]) as scratch,
            ZipFile(scratch, "w", ZIP_DEFLATED, strict_timestamps=False) as archive,
        ):
            archive.writestr("manifest.json", json.dumps(_without(manifest, foreign), indent=2))
            for path in files:
                archive.write(path, path.relative_to(EXTENSION_FOLDER))
    return targets


def _without(section: dict[str, Any], keys: set[str]) -> dict[str, Any]:
    return {
        key: _without(value, keys) if isinstance(value, dict) else value
        for key, value in section.items()
        if key not in keys
    }
