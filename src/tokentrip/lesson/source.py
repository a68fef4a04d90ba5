"""Where a film's lesson is written down: in the film's folder, and in a copy beside each render."""

import shutil
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from pydantic import ValidationError

from tokentrip.audit.folder import Folder, Unreadable
from tokentrip.audit.trusted import trusted_for
from tokentrip.dependencies.reads import is_scratch
from tokentrip.errors import FilmError
from tokentrip.facts.record import DamagedFile, Schema, first_problem, read_versioned
from tokentrip.files import digest, file_digest, write_json
from tokentrip.film_folder import BLANK_FILM, INSTALLED_FILM, Film, catalogue_of
from tokentrip.output.layout import LESSON_SOURCE

_NAMES = "names.json"
_SCHEMA_VERSION = 1


class Names(Schema):
    """What the whole film defines. They tell a mistyped name from one that a cut leaves out."""

    schema_version: int = _SCHEMA_VERSION
    facts: list[str]
    lines: list[str]

    @classmethod
    def of(cls, film: Film) -> Self:
        lines = []
        for path in sorted(film.script_folder.glob("[!.]*.yaml")):
            with suppress(FilmError):  # a broken script stops only its own scene
                lines += film.line_ids(path.stem)
        return cls(facts=sorted(film.catalogue().definitions), lines=lines)


@dataclass(frozen=True)
class Source:
    #: Whose lesson it is, in words.
    origin: str
    #: By name.
    files: dict[str, Path]
    names: Names

    @classmethod
    def of(cls, film: Film, origin: str) -> Self:
        return cls(origin, _files_in(film.lesson_folder), Names.of(film))


def fingerprint(film: Film) -> str:
    """Changes whenever `store` would write something else."""
    hashes = {name: file_digest(path) for name, path in _files_in(film.lesson_folder).items()}
    return digest(hashes, hashes and Names.of(film).model_dump())


def store(film: Film, out: Path) -> None:
    """So that the output folder needs nothing else, wherever it is taken."""
    if files := _files_in(film.lesson_folder):
        write_json(out / LESSON_SOURCE / _NAMES, Names.of(film).model_dump())
        for name, path in files.items():
            shutil.copyfile(path, out / LESSON_SOURCE / name)


def find_source(folder: Folder, named_film: Path | None) -> Source | None:
    """That of `--film`, else the folder's own, else that of the shipped film which it is from."""
    if named_film:
        return Source.of(Film(named_film), f"the film in {named_film}")
    names = {name for root in folder.roots for name in _files_in(root / LESSON_SOURCE)}
    if names:
        files = {name: folder.path(f"{LESSON_SOURCE}/{name}") for name in sorted(names)}
        return Source(f"the copy in {LESSON_SOURCE}/", files, _stored_names(folder))
    if trusted_for(folder, None) is None:
        return None
    shared = {
        root: len(catalogue_of(root).definitions.keys() & folder.facts.keys())
        for root in (INSTALLED_FILM, BLANK_FILM)
    }
    return Source.of(Film(max(shared, key=shared.__getitem__)), "the film that tokentrip ships")


def _files_in(folder: Path) -> dict[str, Path]:
    found = (path for path in sorted(folder.glob("*")) if path.is_file())
    return {path.name: path for path in found if not is_scratch(path.name) and path.name != _NAMES}


def _stored_names(folder: Folder) -> Names:
    name = f"{LESSON_SOURCE}/{_NAMES}"
    try:
        return Names.model_validate(read_versioned(folder.path(name), _SCHEMA_VERSION))
    except DamagedFile as error:
        raise Unreadable(name, f"is damaged ({error.args[1]}). Render again.") from None
    except ValidationError as error:
        raise Unreadable(name, f"is damaged ({first_problem(error)}). Render again.") from None
