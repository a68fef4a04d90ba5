"""Keeps each played scene for as long as nothing that it read has changed."""

import shutil
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache
from importlib.metadata import version
from pathlib import Path

from tokentrip.cuts import Framing
from tokentrip.dependencies.snapshot import Snapshot
from tokentrip.facts.record import Schema
from tokentrip.files import digest, file_digest, write_text
from tokentrip.film_file import FILM_FILE
from tokentrip.rendering.job import Played, SceneJob
from tokentrip.rendering.joining import join_segments
from tokentrip.typography import fonts

_MANIFEST = "manifest.json"
_LIBRARIES = ("manim", "av", "pycairo", "uharfbuzz", "numpy", "pillow", "resvg-py")


@dataclass(frozen=True)
class Clip:
    """A scene that has been played."""

    job: SceneJob
    played: Played
    #: Changes whenever anything that it was made from does.
    key: str

    @property
    def name(self) -> str:
        return self.job.name

    @property
    def folder(self) -> Path:
        return self.job.folder


class _Manifest(Schema):
    key: str
    files: dict[str, str]
    played: Played


class SceneCache:
    """One job's folder in the cache. Make it first, since it notes the files as they are then."""

    def __init__(self, job: SceneJob, snapshot: Snapshot) -> None:
        self.job, self._snapshot = job, snapshot
        film = job.film
        self._pages = {
            page.stem: [file_digest(page), film.cut.wordings_for(page.stem)]
            for page in film.script_folder.glob("*.yaml")
        }
        joints = film.joints(job.name)
        self._known_beforehand = digest(
            snapshot.digest(job.file),
            engine_digest(snapshot),
            job.palette,
            film.declared.model_dump(include={*Framing.model_fields, "legibility"}),
            repr(replace(joints, is_last=False)),
            {key: file_digest(path) for key, path in film.brand.drawn_files.items()},
            repr(film.end_card_of(job.name)),
            job.burn_captions,
            job.quality,
            repr(job.stills),
            {line: [take.key, take.seconds, take.spans] for line, take in job.takes.items()},
        )

    def find(self) -> Clip | None:
        return self._find_in(self.job.folder)

    def copy_from(self, others: Iterable[Path]) -> Clip | None:
        """Take the same scene from another film's cache, if it read nothing that differs here."""
        for folder in filter(self._find_in, others):
            self.clear()
            shutil.copytree(folder, self.job.folder)
            return self.find()
        return None

    def clear(self) -> None:
        shutil.rmtree(self.job.folder, ignore_errors=True)

    def save(self, played: Played) -> Clip:
        folder = self.job.folder
        if self.job.quality:
            join_segments(folder, played.fps)
        files = {path.name: file_digest(path) for path in folder.iterdir()}
        film = self.job.film
        pages = (film.script_folder / f"{name}.yaml" for name in played.pages_read)
        if self._snapshot.was_edited(self.job.file, [*pages, film.root / FILM_FILE]):
            return Clip(self.job, played, digest(files))
        manifest = _Manifest(key=self._key(played), files=files, played=played)
        write_text(folder / _MANIFEST, manifest.model_dump_json())
        return Clip(self.job, played, manifest.key)

    def _find_in(self, folder: Path) -> Clip | None:
        try:
            saved = _Manifest.model_validate_json((folder / _MANIFEST).read_bytes())
            opened = saved.played.opened
            is_current = (
                saved.key == self._key(saved.played)
                and self._snapshot.are_unchanged(opened.files | opened.outside)
                and all(file_digest(folder / name) == known for name, known in saved.files.items())
            )
        except (OSError, ValueError):
            return None
        return Clip(self.job, saved.played, saved.key) if is_current else None

    def _key(self, played: Played) -> str:
        facts = self.job.facts
        return digest(
            self._known_beforehand,
            played.model_dump_json(),  # so that damage to the manifest shows
            {name: facts[name].to_json() if name in facts else None for name in played.facts_read},
            {name: self._pages.get(name) for name in played.pages_read},
            played.needs_system_fonts and _system_fonts(),
        )


def engine_digest(snapshot: Snapshot) -> str:
    """Of the engine's code, the libraries and the fonts that draw any scene."""
    return digest(snapshot.code.digest(Path(__file__).with_name("player.py")), _installed())


@cache
def _installed() -> list[str]:
    return [*map(version, _LIBRARIES), *map(file_digest, sorted(fonts.FOLDER.glob("*.?tf")))]


@cache
def _system_fonts() -> str:
    return digest([(path.name, path.stat().st_size) for path in fonts.installed()])
