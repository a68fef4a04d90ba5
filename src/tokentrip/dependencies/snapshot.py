"""The film's source files, each hashed once in a run, and which of them a piece of code may read.

Some libraries open files in C, where no hook sees it. So a data file also counts for all code
that mentions its name or its ending in a string, and one that no code mentions counts for all.
"""

import os
from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from tokentrip.dependencies.code import ENGINE, Code
from tokentrip.dependencies.reads import content_hash, is_scratch, is_tracked_separately
from tokentrip.files import digest
from tokentrip.film_file import FILM_FILE
from tokentrip.film_folder import INSTALLED_FILM, SOURCE_FOLDERS, Film

#: Files by which an output folder, a cache or a Python environment inside a film is known.
_NOT_THE_FILMS = ("ledger.json", "CACHEDIR.TAG", "cache/CACHEDIR.TAG", "pyvenv.cfg")


class Snapshot:
    def __init__(self, film: Film) -> None:
        self.film, self.code = film, Code()
        self._hashes: dict[Path, str] = {}
        self._saved_at = {path: _saved_at(path) for path in self._files}

    def digest(self, entry: Path, *, with_unmentioned: bool = True) -> str:
        """Of a film file, all the code that it leads to, and the data that this may read."""
        data = self._mentioned_by(entry) | (self._unmentioned if with_unmentioned else set())
        hashes = {path.relative_to(self.film.root).as_posix(): self.hash(path) for path in data}
        return digest(self.code.digest(entry), hashes)

    def was_edited(self, entry: Path, others: Iterable[Path] = ()) -> bool:
        """Whether a file behind `digest(entry)`, or one of `others`, was saved during this run.

        Then nobody knows which version was read, and the result must not be reused.
        """
        paths = {*self.code.reached_from(entry), *self._mentioned_by(entry), *others}
        return any(
            _saved_at(path) != self._saved_at[path] for path in paths & self._saved_at.keys()
        )

    def are_unchanged(self, hashes: Mapping[str, str]) -> bool:
        """Paths are whole, or start at the film's folder."""
        return all(self.hash(self.film.root / name) == known for name, known in hashes.items())

    def for_drawing(self) -> set[Path]:
        """The files that a worker on another machine may need."""
        named = set().union(*map(self._mentioned_by, self.film.scenes.values()))
        return named | set(filter(self._is_in_source, self._files))

    @cached_property
    def _files(self) -> list[Path]:
        inside = (path for folder in source_folders(self.film.root) for path in folder.iterdir())
        return [path for path in inside if path.is_file() and not is_scratch(path.name)]

    def _is_in_source(self, path: Path) -> bool:
        return path.relative_to(self.film.root).parts[0] in SOURCE_FOLDERS

    def hash(self, path: Path) -> str:
        """As the file was when this was first asked."""
        if path not in self._hashes:
            self._hashes[path] = content_hash(path)
        return self._hashes[path]

    @cached_property
    def _data(self) -> list[Path]:
        others = (path for path in self._files if path.suffix != ".py" and path.name != FILM_FILE)
        return [path for path in others if not is_tracked_separately(self.film, path)]

    def _mentioned_by(self, entry: Path) -> set[Path]:
        names: set[str] = set()
        endings: set[str] = set()
        beside, instruments = f"{entry.parent}{os.sep}", f"{ENGINE / 'instruments'}{os.sep}"
        for path, module in self.code.reached_from(entry).items():
            if str(path).startswith(beside):  # many times quicker than `is_relative_to`
                names |= module.file_names
                endings |= {n.lstrip("*") for n in module.file_names if n.startswith((".", "*."))}
            elif str(path).startswith(instruments):
                names |= module.file_names
        return {path for path in self._data if path.name in names or path.suffix in endings}

    @cached_property
    def _unmentioned(self) -> set[Path]:
        own = [path for path in self._files if path.suffix == ".py" and self._is_in_source(path)]
        used = (self.code.reached_from(script) for script in self.film.measurements.values())
        instruments = {p for each in used for p in each if p.is_relative_to(ENGINE / "instruments")}
        names = set().union(*(self.code.module(path).file_names for path in (*own, *instruments)))
        spoken_for = {*self.film.brand.files.values(), *self.film.catalogue().tables}
        unnamed = {path for path in self._data if path.name not in names} - spoken_for
        return set(filter(self._is_in_source, unnamed))


def source_folders(root: Path) -> list[Path]:
    """All that may hold the film's files. A checkout holds more than its film."""
    found = []
    for top in [root / part for part in SOURCE_FOLDERS] if root == INSTALLED_FILM else [root]:
        for folder, inner, _ in os.walk(top, followlinks=True):
            found.append(Path(folder))
            inner[:] = [name for name in inner if _is_the_films(Path(folder, name))]
    return sorted(found)


def _saved_at(path: Path) -> int | None:
    with suppress(FileNotFoundError):
        return path.stat().st_mtime_ns
    return None


def _is_the_films(folder: Path) -> bool:
    signs = (folder / sign for sign in _NOT_THE_FILMS)
    return not (
        is_scratch(folder.name) or folder.name in ("out", "kept") or any(map(Path.exists, signs))
    )
