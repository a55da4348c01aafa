"""A model bundle: XGBoost's own files, arrays and a JSON manifest. Nothing in it is run as code."""

import hashlib
import io
import json
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any, get_args

import numpy as np
import xgboost

from explain_news.atomic import replacing
from explain_news.bands import ScoreName
from explain_news.committee import BandRates, Committee, Falloff, Norm, Prototype
from explain_news.errors import BundleError
from explain_news.features import REGISTRY
from explain_news.reputation import Reputation
from explain_news.result import Band
from explain_news.signals import encoder
from explain_news.signals.linear import Linear
from explain_news.signals.registry import MODEL_KINDS, SIGNALS

FORMAT = 1
SHIPPED = Path(__file__).with_name("model")
MANIFEST = "manifest.json"
SCORES: tuple[ScoreName, ...] = get_args(ScoreName)


@dataclass(frozen=True)
class Bundle:
    """Each score's committees come best first; the last needs no encoder."""

    committees: dict[ScoreName, list[Committee]]
    models: dict[str, Linear]
    reputation: Reputation
    # How it was made: the seed, the search's size and the corpora's checksums.
    origin: dict[str, Any]
    # A digest of the whole, given on saving.
    version: str = "unsaved"


def save_bundle(bundle: Bundle, folder: Path) -> Bundle:
    """Write a bundle. Files are named by content and the manifest goes last, so a crash spoils nothing."""
    files: dict[str, bytes] = {}

    def add(stem: str, suffix: str, content: bytes) -> str:
        files[name := f"{stem}.{_digest(content)}.{suffix}"] = content
        return name

    def describe(name: str, committee: Committee) -> dict[str, Any]:
        prototypes = [
            {"features": p.features, "auc": p.auc, "file": add(name, "ubj", bytes(p.booster.save_raw("ubj")))}
            for p in committee.prototypes
        ]
        return {**asdict(replace(committee, prototypes=[])), "prototypes": prototypes}

    manifest = {
        "format": FORMAT,
        "encoder": encoder.NAME,
        "origin": bundle.origin,
        "reputation": asdict(bundle.reputation),
        "models": {name: add(name, "npz", _pack(model)) for name, model in bundle.models.items()},
        "committees": {name: [describe(name, c) for c in each] for name, each in bundle.committees.items()},
    }
    version = _version(manifest)
    files[MANIFEST] = (json.dumps({"version": version, **manifest}, indent=1) + "\n").encode()
    stems = (*SCORES, *MODEL_KINDS)
    outdated = [
        p for stem in stems for p in folder.glob(f"{stem}.{'[0-9a-f]' * 12}.*") if p.name not in files
    ]
    for name, content in files.items():
        with replacing(folder / name) as scratch:
            scratch.write_bytes(content)
    for path in outdated:
        path.unlink()
    return replace(bundle, version=version)


def load_bundle(folder: str | Path | None = None) -> Bundle:
    """The bundle in `folder`, by default the shipped one."""
    folder = Path(folder or SHIPPED).expanduser()
    try:
        manifest = json.loads((folder / MANIFEST).read_bytes())
        _check_fit(manifest, folder)
        return Bundle(
            {name: [_committee(c, folder) for c in manifest["committees"][name]] for name in SCORES},
            {
                name: MODEL_KINDS[name](**np.load(io.BytesIO(_content(folder, file))))
                for name, file in manifest["models"].items()
            },
            Reputation(**manifest["reputation"]),
            manifest["origin"],
            manifest["version"],
        )
    except OSError as error:
        raise BundleError(
            f"{folder} is not a whole model bundle: can't read {Path(error.filename or '').name} "
            f"({error.strerror}). Give the folder that `explain-news-research export` wrote."
        ) from error
    except (ValueError, KeyError, TypeError, RecursionError) as error:
        raise _damaged(folder, f"{MANIFEST} can't be understood ({type(error).__name__}: {error})") from error


def _check_fit(manifest: dict[str, Any], folder: Path) -> None:
    if manifest["format"] != FORMAT:
        raise BundleError(
            f"The bundle in {folder} has format {manifest['format']}, and this version reads "
            f"format {FORMAT}. Upgrade explain-news, or export the bundle again."
        )
    used = {n["id"] for each in manifest["committees"].values() for c in each for n in c["norms"]}
    if unknown := sorted(used - REGISTRY.keys() - SIGNALS.keys()):
        raise BundleError(
            f"The bundle in {folder} needs features that this version lacks: {', '.join(unknown)}."
        )
    if manifest["encoder"] != encoder.NAME:
        raise BundleError(
            f"The bundle in {folder} needs the encoder {manifest['encoder']}, not {encoder.NAME}."
        )
    if manifest["version"] != _version({key: value for key, value in manifest.items() if key != "version"}):
        raise _damaged(folder, f"{MANIFEST} was changed after it was written")


def _committee(entry: dict[str, Any], folder: Path) -> Committee:
    prototypes = [
        Prototype(
            p["features"], p["auc"], xgboost.Booster({"nthread": 1}, model_file=_content(folder, p["file"]))
        )
        for p in entry["prototypes"]
    ]
    rates = {band: BandRates(**entry["rates"][band]) for band in get_args(Band)}
    norms = [Norm(**norm) for norm in entry["norms"]]
    falloff = entry["falloff"] and Falloff(**entry["falloff"])
    return replace(Committee(**entry), norms=norms, prototypes=prototypes, rates=rates, falloff=falloff)


def _content(folder: Path, name: str) -> bytearray:
    content = bytearray((folder / Path(name).name).read_bytes())
    if f".{_digest(content)}." not in name:
        raise _damaged(folder, f"{name} doesn't match its checksum")
    return content


def _damaged(folder: Path, fault: str) -> BundleError:
    return BundleError(f"The bundle in {folder} is damaged: {fault}. Install or export it again.")


def _pack(model: Linear) -> bytes:
    packed = io.BytesIO()
    np.savez_compressed(packed, **vars(model))
    return packed.getvalue()


def _version(manifest: dict[str, Any]) -> str:
    return _digest(json.dumps(manifest, sort_keys=True).encode())


def _digest(content: bytes | bytearray) -> str:
    return hashlib.sha256(content).hexdigest()[:12]
