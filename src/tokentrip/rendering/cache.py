"""Keeps each played scene for as long as nothing that it read has changed."""

import shutil
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache
from importlib.metadata import version
from pathlib import Path

from tokentrip.cuts import Framing
from tokentrip.dependencies.reads import content_hash
from tokentrip.dependencies.snapshot import Snapshot
from tokentrip.facts.record import Schema
from tokentrip.files import digest, file_digest, write_text
from tokentrip.film_file import FILM_FILE
from tokentrip.narration.script import Script
from tokentrip.rendering.job import ALL_SEGMENTS, CLIP, Played, SceneJob, segment_name
from tokentrip.rendering.joining import copy_start, join_segments
from tokentrip.rendering.lending import LENT, MANIFEST, whereabouts
from tokentrip.typography import fonts

_LIBRARIES = ("manim", "av", "numba", "pycairo", "uharfbuzz", "numpy", "pillow", "resvg-py")


@dataclass(frozen=True)
class Clip:
    """A scene that has been played."""

    job: SceneJob
    played: Played
    #: Changes whenever anything that it was made from does.
    key: str
    #: The SHA-256 of each of its files, by name.
    files: dict[str, str]

    @property
    def name(self) -> str:
        return self.job.name

    @property
    def folder(self) -> Path:
        return self.job.folder

    def path(self, file: str) -> Path:
        return whereabouts(self.folder, file)


def lent_by(clips: Iterable[Clip]) -> dict[str, tuple[Clip, str]]:
    """The scenes' own files, by their names in a finished folder."""
    return {named(clip.name): (clip, file) for clip in clips for file, named in LENT.items()}


class _Manifest(Schema):
    #: Of all that it was made from, apart from its own words.
    setting: str
    #: Of its script file and its takes.
    words: str
    #: Of each line and label in that file, a line with its take.
    entries: dict[str, str]
    files: dict[str, str]
    played: Played


class SceneCache:
    """One job's folder in the cache."""

    def __init__(self, job: SceneJob, snapshot: Snapshot) -> None:
        self.job, self._snapshot = job, snapshot
        film = job.film
        self._known_beforehand = digest(
            snapshot.digest(job.file),
            engine_digest(snapshot),
            job.palette,
            film.declared.model_dump(include={*Framing.model_fields, "legibility"}),
            repr(replace(film.joints(job.name), is_last=False)),
            {key: snapshot.hash(path) for key, path in film.brand.drawn_files.items()},
            repr(film.end_card_of(job.name)),
            job.burn_captions,
            job.quality,
            repr(job.stills),
        )
        self._takes = {
            f"say/{line}": [take.key, take.seconds, take.spans] for line, take in job.takes.items()
        }
        self._words = digest(self._page(job.name), self._takes)

    def find(self, clip_hash: str | None = None) -> Clip | None:
        """`clip_hash` is from `hash_of_clip`, if that has been called already."""
        return self._find_in(self.job.folder, clip_hash)

    def copy_from(self, others: Iterable[Path]) -> Clip | None:
        """Take the same scene from another film's cache, if it read nothing that differs here."""
        for folder in others:
            if clip := self._find_in(folder):
                self._clear()
                for name in (*clip.files, MANIFEST):
                    shutil.copyfile(whereabouts(folder, name), self.job.folder / name)
                return self.find()
        return None

    def begin(self) -> tuple[SceneJob, float]:
        """Make way for a new clip. Returns what is left to do, and the seconds that are not.

        Where only words have changed, the scene runs as before until it first asks for one of
        them. So the segments that end before then stay.
        """
        folder, fps = self.job.folder, self.job.fps
        saved = self._manifest_in(folder) if self.job.quality else None
        starts = self._unchanged_starts(saved) if saved and _is_whole(folder, saved) else []
        if len(starts) < 2:
            self._clear()
            return self.job, 0
        (folder / MANIFEST).unlink()
        copy_start(whereabouts(folder, CLIP), starts[-1], fps, kept := folder / segment_name(0))
        for path in set(folder.iterdir()) - {kept}:
            path.unlink()
        return replace(self.job, segments=ALL_SEGMENTS[len(starts) - 1 :]), starts[-1] / fps

    def save(self, played: Played) -> Clip:
        folder, film = self.job.folder, self.job.film
        if self.job.quality:
            join_segments(folder, played.fps)
        files = {path.name: file_digest(path) for path in folder.iterdir()}
        pages = (film.script_folder / f"{n}.yaml" for n in (self.job.name, *played.pages_read))
        if self._snapshot.was_edited(self.job.file, [*pages, film.root / FILM_FILE]):
            return Clip(self.job, played, digest(files), files)
        manifest = _Manifest(
            setting=self._setting(played),
            words=self._words,
            entries=self._entries(),
            files=files,
            played=played,
        )
        write_text(folder / MANIFEST, manifest.model_dump_json())
        return self._clip(manifest)

    def _clear(self) -> None:
        shutil.rmtree(self.job.folder, ignore_errors=True)
        self.job.folder.mkdir(parents=True, exist_ok=True)

    def _find_in(self, folder: Path, clip_hash: str | None = None) -> Clip | None:
        saved = self._manifest_in(folder)
        if saved and saved.words == self._words and _is_whole(folder, saved, clip_hash):
            return self._clip(saved)
        return None

    def _clip(self, saved: _Manifest) -> Clip:
        return Clip(self.job, saved.played, digest(saved.setting, saved.words), saved.files)

    def _manifest_in(self, folder: Path) -> _Manifest | None:
        """Unless more has changed than the scene's own words."""
        try:
            saved = _Manifest.model_validate_json((folder / MANIFEST).read_bytes())
        except (OSError, ValueError):
            return None
        opened = saved.played.opened
        is_same = saved.setting == self._setting(saved.played)
        is_same = is_same and self._snapshot.are_unchanged(opened.files | opened.outside)
        return saved if is_same else None

    def _unchanged_starts(self, saved: _Manifest) -> list[int]:
        now = self._entries()
        changes = [
            frame
            for entry, frame in saved.played.first_looks.items()
            if now.get(entry) != saved.entries.get(entry)
        ]
        first = min(changes, default=saved.played.timeline.frames)
        return [start for start in saved.played.segment_starts if start < first]

    def _entries(self) -> dict[str, str]:
        written = Script.of(self.job.film, self.job.facts).as_written(self.job.name)
        return {entry: digest(text, self._takes.get(entry)) for entry, text in written.items()}

    def _page(self, name: str) -> list[object]:
        film = self.job.film
        typed = self._snapshot.hash(film.script_folder / f"{name}.yaml")
        return [typed, film.cut.wordings_for(name)]

    def _setting(self, played: Played) -> str:
        facts = self.job.facts
        return digest(
            self._known_beforehand,
            played.model_dump_json(),  # so that damage to the manifest shows
            {name: facts[name].to_json() if name in facts else None for name in played.facts_read},
            {name: self._page(name) for name in played.pages_read if name != self.job.name},
            played.needs_system_fonts and _system_fonts(),
        )


def hash_of_clip(folder: Path) -> str:
    return content_hash(whereabouts(folder, CLIP))


def _is_whole(folder: Path, saved: _Manifest, clip_hash: str | None = None) -> bool:
    return all(
        known
        == (clip_hash if name == CLIP and clip_hash else content_hash(whereabouts(folder, name)))
        for name, known in saved.files.items()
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
