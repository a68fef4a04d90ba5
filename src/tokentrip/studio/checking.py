"""Runs the film's checks on each scene that is ready, and keeps the results as `check` does."""

from tokentrip.narration.timeline import Fault
from tokentrip.output.locking import locked
from tokentrip.rendering import film_check
from tokentrip.rendering.cache import Clip, SceneCache
from tokentrip.rendering.job import SceneJob
from tokentrip.rendering.workers import work
from tokentrip.studio import scene_work
from tokentrip.studio.background import Loop, Worker, message_of
from tokentrip.studio.preparing import Preparer, Source
from tokentrip.studio.scene_state import SceneState


class Checker:
    def __init__(self, preparer: Preparer) -> None:
        self._preparer, self._worker = preparer, Worker(gives_way=True)
        self.loop = Loop(self._step)

    def close(self) -> None:
        self.loop.stop()
        self._worker.close()

    def _step(self) -> bool:
        preparer = self._preparer
        source, scenes = preparer.source, list(preparer.scenes.values())
        due = [each for each in scenes if each.is_ready and not each.is_checked]
        shown = [each for each in due if each.name == preparer.attention.scene]
        scene = next(iter(shown or (due if preparer.is_free else [])), None)
        if source is None or scene is None or scene.played is None:
            return False
        job, version = scene.played, scene.version
        before = scenes[at - 1] if (at := scenes.index(scene)) else None
        try:
            clip = self._played(source, job)
            faults = _faults(clip, before)
            times = self._worker.call(scene_work.label_times, job)
        except Exception as error:
            clip, faults, times = None, [Fault(time=0, problem=message_of(error))], {}
        if scene.version == version:
            scene.clip, scene.faults, scene.label_times = clip, faults, times
            scene.checked = version
            preparer.post(scene)
        return True

    def _played(self, source: Source, job: SceneJob) -> Clip:
        with locked(source.job.out, lambda message: None):
            cache = SceneCache(job, source.snapshot)
            if clip := cache.find():
                return clip
            played = self._worker.call(work, cache.begin()[0])
            if source is not self._preparer.source:  # it may have read words that are newer
                return Clip(job, played, "", {})
            return cache.save(played)


def _faults(clip: Clip, before: SceneState | None) -> list[Fault]:
    """With those of the cut from the scene before, where that has been checked."""
    earlier = before.clip if before and before.is_checked else None
    clips = [earlier, clip] if earlier else [clip]
    return film_check.check(clips, clip.job.film).by_scene[clip.name]
