"""The films that have been made, their files, and what can be made from them."""

import subprocess
import sys
import threading
import zipfile
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from fnmatch import fnmatchcase
from functools import lru_cache
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any

from tokentrip.audit.folder import Folder
from tokentrip.errors import InputError, TokentripError
from tokentrip.output.layout import OUTPUT_FILES, VIDEO
from tokentrip.studio.board import Board
from tokentrip.studio.workspace import Workspace

#: The command that makes each, by the name of its download.
PRODUCTS = {
    "slides": ("slides",),
    "short-slides": ("slides", "--short"),
    "lesson": ("lesson",),
    "lesson-letter": ("lesson", "--paper", "letter"),
    "timeline": ("export",),
}
_CHUNK = 1 << 20


@dataclass(frozen=True)
class _Made:
    state: str
    folder: Path | None = None
    problem: str | None = None


class Finished:
    def __init__(self, board: Board, workspace: Workspace) -> None:
        self._board, self._workspace = board, workspace
        #: By the film's name, when its video was written, and the product.
        self._made: dict[tuple[str, str, str], _Made] = {}

    def folders(self) -> dict[str, Path]:
        """By names that can stand in an address. A film that was kept follows its folder's."""
        found = {}
        for folder in self._workspace.folders():
            kept = sorted((folder / "kept").glob("[0-9]*"), reverse=True)
            for each in (folder, *kept):
                if (each / VIDEO).is_file() and each.resolve().is_relative_to(self._workspace.out):
                    found[folder.name if each is folder else f"{folder.name}~{each.name}"] = each
        return found

    def post(self) -> None:
        films = []
        for name, folder in self.folders().items():
            with suppress(OSError):  # it is being replaced
                about = _about(folder, (folder / VIDEO).stat().st_mtime_ns)
                made = {
                    product: {"state": each.state, "problem": each.problem}
                    for (film, video, product), each in list(self._made.items())
                    if (film, video) == (name, about["video"])
                }
                films.append({"name": name, "is_kept": "~" in name, "made": made, **about})
        self._board.post("films", sorted(films, key=lambda each: each["time"], reverse=True))

    def file(self, name: str, path: str) -> Path:
        """Only what a render writes, and nothing that a link leads out to."""
        if not any(fnmatchcase(path, pattern) for pattern in OUTPUT_FILES):
            raise InputError(f"A film has no file `{path}`.")
        return Folder(self._folder(name)).path(path)

    def make(self, name: str, product: str) -> None:
        key = self._key(name, product)
        if key in self._made and self._made[key].state == "working":
            return
        self._made[key] = _Made("working")
        self.post()
        command, *flags = PRODUCTS[product]
        arguments = [sys.executable, "-m", "tokentrip", command, str(self._folder(name)), *flags]

        def run() -> None:
            done = subprocess.run(
                arguments, capture_output=True, text=True, stdin=subprocess.DEVNULL
            )
            if done.returncode:
                problem = done.stderr.rpartition("Error: ")[2].strip() or "It was stopped."
                self._made[key] = _Made("failed", problem=problem)
            else:
                self._made[key] = _Made("done", Path(done.stdout.splitlines()[0]).parent)
            self.post()

        threading.Thread(target=run, daemon=True).start()

    def archive(self, name: str, product: str) -> Iterator[bytes]:
        made = self._made.get(self._key(name, product))
        if not (made and made.folder):
            raise InputError(f"The {product} of this film must be made first.")
        files = (path for path in sorted(made.folder.rglob("[!.]*")) if path.is_file())
        inside = [path for path in files if path.resolve().is_relative_to(self._workspace.out)]
        return _zipped(inside, made.folder.parent)

    def _folder(self, name: str) -> Path:
        if (folder := self.folders().get(name)) is None:
            raise InputError(f"There is no finished film `{name}`.")
        return folder

    def _key(self, name: str, product: str) -> tuple[str, str, str]:
        if product not in PRODUCTS:
            raise InputError(f"`{product}` is none of: {', '.join(PRODUCTS)}.")
        folder = self._folder(name)
        return name, _about(folder, (folder / VIDEO).stat().st_mtime_ns)["video"], product


@lru_cache(maxsize=512)
def _about(folder: Path, written: int) -> dict[str, Any]:
    about = {
        "time": written / 1e9,
        "bytes": (folder / VIDEO).stat().st_size,
        "video": str(written),
        "title": folder.name,
        "files": [path.name for path in folder.iterdir()],
    }
    try:
        ledger = Folder(folder).ledger
    except TokentripError as error:
        return about | {"problem": str(error)}
    return about | {
        "title": ledger.title,
        "seconds": ledger.scenes[-1].end,
        "scenes": [scene.name for scene in ledger.scenes],
        "quality": ledger.quality,
        "cut": ledger.cut,
    }


def _zipped(files: Iterable[Path], top: Path) -> Iterator[bytes]:
    with TemporaryFile() as scratch:
        with zipfile.ZipFile(scratch, "w", strict_timestamps=False) as archive:
            for path in files:
                archive.write(path, path.relative_to(top))
        scratch.seek(0)
        while chunk := scratch.read(_CHUNK):
            yield chunk
