"""The cache lends a finished film its scenes' clips and sheets, so that none is on disk twice.

A scene's manifest keeps their hashes. So one that a user edits or deletes is simply made again.
"""

import json
import shutil
from collections.abc import Iterator, Mapping
from contextlib import suppress
from glob import escape
from pathlib import Path

from tokentrip.files import replacing
from tokentrip.output.layout import Layout, clip_file, sheet_file
from tokentrip.receipt import Receipt
from tokentrip.rendering.job import CLIP, SHEET

MANIFEST = "manifest.json"
#: What each of a scene's files is called in a finished folder.
LENT = {CLIP: clip_file, SHEET: sheet_file}


def whereabouts(folder: Path, file: str) -> Path:
    """Of a file that belongs in `folder`, which is `cache/KIND/SCENE` in an output folder."""
    if file not in LENT or (folder / file).exists():
        return folder / file
    return folder.parents[2] / LENT[file](folder.name)


def lend(source: Path, place: Path) -> None:
    """Both names stand for one file, where the drive allows, until one of them is removed."""
    place.parent.mkdir(parents=True, exist_ok=True)
    place.unlink(missing_ok=True)
    try:
        place.hardlink_to(source)
    except OSError:
        shutil.copyfile(source, place)


def copy_whole(source: Path, place: Path) -> None:
    """With the same path for both, it parts a file from its other names."""
    with replacing(place) as scratch:
        shutil.copyfile(source, scratch)


def take_back(out: Layout, staying: Mapping[str, str]) -> None:
    """Before a film is replaced by one that has only the files in `staying`, by their hashes."""
    for name, known in Receipt(out.root).files.items():
        if staying.get(name) != known and (out.root / name).is_file():
            for place in _lenders(out, name, known):
                copy_whole(out.root / name, place)


def _lenders(out: Layout, name: str, known: str) -> Iterator[Path]:
    scene = Path(name).stem
    for file in (file for file, named in LENT.items() if named(scene) == name):
        for manifest in out.cache.glob(f"*/{escape(scene)}/{MANIFEST}"):
            with suppress(OSError, ValueError, LookupError, TypeError):
                is_its_own = json.loads(manifest.read_bytes())["files"][file] == known
                if is_its_own and not manifest.with_name(file).exists():
                    yield manifest.with_name(file)
