"""Which scenes to play, and how."""

import os
from collections.abc import Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass

from tokentrip.dependencies.snapshot import Snapshot
from tokentrip.errors import FilmError, InputError
from tokentrip.facts.fact import unknown_fact
from tokentrip.film_file import FILM_FILE
from tokentrip.film_folder import THUMBNAIL, Film
from tokentrip.narration.script import Script
from tokentrip.narration.translation import Translation, translations
from tokentrip.narration.voices import require_voice
from tokentrip.pipeline import brand_check
from tokentrip.publishing.size_limit import SizeLimit
from tokentrip.rendering.job import Stills, WorkerPool
from tokentrip.rendering.quality import Quality
from tokentrip.rendering.workers import Report, local_pool

_MOST_VOICE_THREADS = 8


@dataclass(frozen=True)
class RenderSettings:
    #: With none, the whole film.
    scenes: Sequence[str] = ()
    #: With none, the scenes are checked but not encoded.
    quality: Quality | None = None
    stills: Stills | None = None
    #: With none, the film's own.
    voice: str | None = None
    music: bool = True
    burn_captions: bool = False
    #: The codes of further languages to write captions in.
    captions: Sequence[str] = ()
    #: Whether to make the film even if the checks find faults.
    accept_faults: bool = False
    #: How many local processes draw. With none, one for each core.
    workers: int | None = None
    #: A Dask scheduler's address.
    cluster: str | None = None
    #: What `tour.mp4` must fit in.
    max_size: SizeLimit | None = None

    @property
    def cores(self) -> int:
        return self.workers or os.cpu_count() or 1

    def scene_names(self, film: Film) -> list[str]:
        """The thumbnail comes last, and only when it is named or the whole film is."""
        known = [*film.scenes, *[THUMBNAIL] * film.has_thumbnail]
        for name in self.scenes:
            if name not in known:
                raise InputError(f"There is no scene `{name}`. Choose from: {', '.join(known)}.")
        if self.quality and set(self.scenes) == {THUMBNAIL}:
            raise InputError("The thumbnail is no film. See it with `tokentrip preview`.")
        return [name for name in known if name in self.scenes or not self.scenes]

    def translations(self, film: Film, script: Script) -> list[Translation]:
        scenes = [name for name in self.scene_names(film) if name != THUMBNAIL]
        return translations(film, self.captions, script, scenes)

    def validate(self, film: Film) -> None:
        """Report now what would stop any film, rather than after the measurements have run."""
        facts = film.catalogue().definitions
        for fact_id in film.declared.fact_ids():
            if fact_id not in facts:
                raise FilmError(f"{film.root / FILM_FILE}: {unknown_fact(fact_id, facts)}")
        _ = film.palette
        brand_check.require_usable(film.brand)
        pages = [*self.scene_names(film), "chapters", "common", "description"]
        script = Script.of(film, facts)
        script.require_no_mistakes(pages)
        self.translations(film, script)
        if self.voice is None:
            place = film.brand.places["voice"] if film.brand.voice else film.root / FILM_FILE
            require_voice(film.voice, f"{place}: the voice")
        else:
            require_voice(self.voice)
        if self.cluster is not None:
            from tokentrip.rendering.cluster import connect

            connect(self.cluster).close()

    @property
    def voice_threads(self) -> int:
        """Every scene waits for its lines, so one thread would leave the workers idle."""
        return min(self.cores, _MOST_VOICE_THREADS)

    def worker_pool(
        self, snapshot: Snapshot, report: Report = lambda name, seconds: None
    ) -> AbstractContextManager[WorkerPool]:
        if self.cluster is None:
            return local_pool(self.cores, report)
        from tokentrip.rendering.cluster import cluster_pool

        return cluster_pool(self.cluster, snapshot, report)
