"""Has the scenes' lines spoken, and the scenes that are not in the cache played."""

from collections.abc import Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory

from tokentrip.dependencies.snapshot import Snapshot
from tokentrip.errors import TokentripError
from tokentrip.facts.fact import Facts
from tokentrip.film_folder import THUMBNAIL, cut_suffix
from tokentrip.narration.line import Line
from tokentrip.narration.script import Script
from tokentrip.narration.take import TakeCache
from tokentrip.output.layout import Layout
from tokentrip.pipeline.settings import RenderSettings
from tokentrip.progress import Progress
from tokentrip.rendering.cache import Clip, SceneCache, hash_of_clip
from tokentrip.rendering.job import Played, SceneJob, Stills, WorkerPool
from tokentrip.rendering.quality import Quality

_SECONDS_PER_WORD = 0.43  # for the progress bar, until a scene's true length is known
#: No voice, at any speed, is this many times quicker than that.
_PACE_LEEWAY = 2
#: Seconds of film. A worker that joins a scene must first build its props.
_WORTH_SHARING = 8


@dataclass(frozen=True)
class Clips:
    #: In the film's order.
    scenes: list[Clip]
    thumbnail: Clip | None

    @property
    def all(self) -> list[Clip]:
        return [*self.scenes, self.thumbnail] if self.thumbnail else self.scenes

    @property
    def seconds(self) -> float:
        return sum(clip.played.seconds for clip in self.scenes)


@dataclass(frozen=True)
class _Drawing:
    job: SceneJob
    parts: list[Future[Played]]


@dataclass
class Scheduler:
    snapshot: Snapshot
    facts: Facts
    takes: TakeCache
    settings: RenderSettings
    out: Layout
    #: Other output folders, from which a scene is copied if it would come out the same.
    other_folders: Sequence[Layout] = ()
    _clips: dict[str, Clip] = field(default_factory=dict)
    _running: dict[SceneCache, _Drawing] = field(default_factory=dict)
    _failures: list[str] = field(default_factory=list)

    def play_all(self, progress: Progress) -> Clips:
        """Longest first. Later scenes are spoken while earlier ones are drawn."""
        names = self.settings.scene_names(self.snapshot.film)
        lines = {name: self._lines(name) for name in names}
        if self.settings.quality in (Quality.HD, Quality.UHD):
            self.takes.require_usable([line for own in lines.values() for line in own])
        bars = _Bars(lines, progress)
        if (limit := self.settings.max_size) and self.settings.quality:
            timed = [name for name in names if name != THUMBNAIL]
            limit.require_room(sum(bars.lengths[name] for name in timed), leeway=_PACE_LEEWAY)
            limit.require_room(self._seconds(timed, bars))
        names_by_length = sorted(names, key=bars.lengths.__getitem__, reverse=True)
        with (
            self.settings.worker_pool(self.snapshot, bars.drawn) as pool,
            ThreadPoolExecutor(1) as reader,
        ):
            hashes = reader.map(hash_of_clip, map(self._folder, names_by_length))
            if any(self.takes.is_new(line) for own in lines.values() for line in own):
                pool.get_ready()  # while the voice loads
            for name in names_by_length:
                cache = SceneCache(self.job(name), self.snapshot)
                bars.spoken(name)
                place = cache.job.folder.relative_to(self.out.cache)
                elsewhere = (other.cache / place for other in self.other_folders)
                if clip := cache.find(next(hashes)) or cache.copy_from(elsewhere):
                    self._clips[name] = clip
                    bars.skip(name)
                else:
                    rest, seconds_kept = cache.begin()
                    bars.drawn(name, seconds_kept)
                    self._running[cache] = _Drawing(rest, pool.submit(rest))
                self._save_finished(bars)
            while self._running:
                self._share_out(pool, bars)
                parts = [part for each in self._running.values() for part in each.parts]
                wait([part for part in parts if not part.done()], 1, FIRST_COMPLETED)
                self._save_finished(bars)
        if self._failures:
            raise TokentripError("\n".join(dict.fromkeys(self._failures)))
        scenes = [self._clips[name] for name in names if name != THUMBNAIL]
        return Clips(scenes, self._clips.get(THUMBNAIL))

    def job(self, name: str) -> SceneJob:
        """Speaks the scene's lines, unless their takes are in the cache."""
        takes = {line.id: self.takes.take(line) for line in self._lines(name)}
        film, folder, (quality, stills) = self.snapshot.film, self._folder(name), self._wanted(name)
        burnt = (self.settings.burn_captions or film.cut.burn_captions) and name != THUMBNAIL
        return SceneJob(film, name, self.facts, takes, folder, quality, stills, burnt)

    def _wanted(self, name: str) -> tuple[Quality | None, Stills | None]:
        quality, stills = self.settings.quality, self.settings.stills
        if name == THUMBNAIL and (quality or stills):
            return None, Stills(times=(0,))
        return quality, stills

    def _folder(self, name: str) -> Path:
        quality, stills = self._wanted(name)
        kind = quality or ("stills" if stills else "check")
        return self.out.cache / f"{kind}{cut_suffix(self.snapshot.film.cut_name)}" / name

    def _seconds(self, names: list[str], bars: "_Bars") -> float:
        """The scenes' true length. One that is not in the cache is run through with no picture."""
        known, running = [], []
        with TemporaryDirectory() as scratch, self.settings.worker_pool(self.snapshot) as pool:
            for name in names:
                job = self.job(name)
                bars.spoken(name)
                if clip := SceneCache(job, self.snapshot).find():
                    known.append(clip.played)
                else:
                    unseen = replace(job, quality=None, stills=None, inspects=False)
                    running += pool.submit(replace(unseen, folder=Path(scratch, name)))
            return sum(each.seconds for each in (*known, *(each.result() for each in running)))

    def _lines(self, name: str) -> list[Line]:
        return list(self._script.lines(name, self.facts.__getitem__))

    @cached_property
    def _script(self) -> Script:
        return Script.of(self.snapshot.film, self.facts)

    def _share_out(self, pool: WorkerPool, bars: "_Bars") -> None:
        """Idle workers join the scenes that have most left to draw."""

        def left(drawing: _Drawing) -> float:
            has_more = drawing.job.quality and not any(part.done() for part in drawing.parts)
            return bars.left(drawing.job.name) / len(drawing.parts) if has_more else 0

        while left(neediest := max(self._running.values(), key=left)) > _WORTH_SHARING:
            if (part := pool.share(neediest.job)) is None:
                break
            neediest.parts.append(part)

    def _save_finished(self, bars: "_Bars") -> None:
        """A scene that fails does not cost the others their work."""
        for cache, drawing in list(self._running.items()):
            if all(part.done() for part in drawing.parts):
                del self._running[cache]
                try:
                    played, *_ = [part.result() for part in drawing.parts]
                    self._clips[cache.job.name] = clip = cache.save(played)
                    bars.finish(clip)
                except TokentripError as error:
                    self._failures.append(str(error))


class _Bars:
    """The progress of speaking and of drawing, in seconds of film."""

    def __init__(self, lines: dict[str, list[Line]], progress: Progress) -> None:
        self.progress = progress
        self.lengths = {
            name: 1 + _SECONDS_PER_WORD * sum(len(line.spoken.split()) for line in own)
            for name, own in lines.items()
        }
        self._unspoken = dict(self.lengths)
        self._whole = sum(self.lengths.values())
        self._done = dict.fromkeys(lines, 0.0)

    def spoken(self, name: str) -> None:
        self._unspoken.pop(name, None)
        self.progress.show("speaking", self._whole - sum(self._unspoken.values()), self._whole)

    def drawn(self, name: str, more_seconds: float) -> None:
        self._done[name] = min(self._done[name] + more_seconds, self.lengths[name])
        self.progress.show("drawing", sum(self._done.values()), sum(self.lengths.values()))

    def left(self, name: str) -> float:
        return self.lengths[name] - self._done[name]

    def skip(self, name: str) -> None:
        self.lengths[name] = 0

    def finish(self, clip: Clip) -> None:
        self.drawn(clip.name, self.lengths[clip.name])
        self.progress.tell(f"Played {clip.name} ({clip.played.seconds:.1f} s)")
