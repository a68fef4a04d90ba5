"""Tells the files that we wrote from a user's work, by a list of hashes that lies beside them."""

import json
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from itertools import compress
from pathlib import Path, PurePosixPath, PureWindowsPath

from tokentrip.files import file_digest, write_json

#: A film's receipt. Anything else that may share its folder has one of another name.
RECEIPT = ".receipt.json"


class Receipt:
    """A missing or damaged receipt lists nothing, so every file then counts as the user's."""

    def __init__(self, folder: Path, name: str = RECEIPT) -> None:
        self.folder = folder
        try:
            listed = dict(json.loads((folder / name).read_bytes()))
        except (OSError, ValueError, TypeError, RecursionError):
            listed = {}
        #: The SHA-256 of each file as it was written, by its path in the folder.
        self.files: dict[str, str] = {n: known for n, known in listed.items() if _stays_inside(n)}

    def untouched(self) -> list[str]:
        with ThreadPoolExecutor() as pool:
            return list(compress(self.files, pool.map(self.is_untouched, self.files)))

    def is_untouched(self, name: str) -> bool:
        path = self.folder / name
        is_plain = path.is_file() and path.resolve() == self.folder.resolve() / name
        return is_plain and name in self.files and file_digest(path) == self.files[name]


def write_receipt(folder: Path, name: str = RECEIPT, known: Mapping[str, str] = {}) -> None:
    """List all that the folder holds. `known` are hashes that have just been taken."""
    files = files_in(folder)
    with ThreadPoolExecutor() as pool:
        hashes = pool.map(lambda each: known.get(each) or file_digest(folder / each), files)
    write_json(folder / name, dict(zip(files, hashes, strict=True)))


def files_in(folder: Path) -> list[str]:
    paths = sorted(folder.rglob("*"))
    return [p.relative_to(folder).as_posix() for p in paths if p.is_symlink() or p.is_file()]


def _stays_inside(name: object) -> bool:
    if not isinstance(name, str):
        return False
    readings = PurePosixPath(name), PureWindowsPath(name)
    return all(path.parts and not path.anchor and ".." not in path.parts for path in readings)
