"""Gets scenes ready to watch: the one on show first, and the rest while the maker rests."""

import secrets
import time
from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from typing import Any

from tokentrip.dependencies.snapshot import Snapshot
from tokentrip.errors import InputError, TokentripError
from tokentrip.facts.fact import Facts
from tokentrip.narration.line import Line
from tokentrip.narration.script import Script
from tokentrip.pipeline.job import FilmJob
from tokentrip.pipeline.scheduling import Scheduler
from tokentrip.pipeline.settings import RenderSettings
from tokentrip.rendering.job import SceneJob
from tokentrip.rendering.quality import Quality
from tokentrip.rendering.workers import load_manim
from tokentrip.studio import scene_work
from tokentrip.studio.background import Loop, Worker, message_of
from tokentrip.studio.board import Board
from tokentrip.studio.opening import Opening, first_words
from tokentrip.studio.scene_state import SceneState
from tokentrip.studio.speaking import Speaker

#: Seconds without a request from the page, after which work on other scenes holds nobody up.
_QUIET = 2.0
_BETWEEN_FRAMES = 0.5
#: Seconds for which typing must pause before the words are spoken in advance.
_PAUSE = 0.4
_PATIENCE = 180


@dataclass(frozen=True)
class Source:
    """The film and its facts, as last read."""

    job: FilmJob
    facts: Facts
    names: list[str]

    @cached_property
    def snapshot(self) -> Snapshot:
        return Snapshot(self.job.film)


@dataclass
class Attention:
    """What the maker is doing."""

    scene: str = ""
    seconds: float = 0
    is_typing: bool = False
    is_playing: bool = False
    since: float = field(default_factory=time.monotonic)

    @property
    def is_quiet(self) -> bool:
        return not (self.is_typing or self.is_playing) and time.monotonic() - self.since > _QUIET


class Preparer:
    def __init__(self, board: Board, speaker: Speaker, is_busy: Callable[[], bool]) -> None:
        """While `is_busy`, only the scene on show is worked on."""
        self._board, self._speaker, self._is_busy = board, speaker, is_busy
        self.source: Source | None = None
        self.scenes: dict[str, SceneState] = {}
        self.attention = Attention()
        self._workers = {Quality.DRAFT: Worker(), Quality.HD: Worker()}
        self._is_voice_warm = self._has_chapters = False
        self._last_drawn = 0.0
        #: What to say in advance, once typing has paused.
        self._expected: list[Line] = []
        self._last_typed = 0.0
        #: The words of a line that was just saved, and that would be long in coming.
        self._hurried = ""
        self.loop = Loop(self._step)

    @property
    def is_free(self) -> bool:
        return self.attention.is_quiet and not (self._is_busy() or self._is_drawing)

    @property
    def _is_drawing(self) -> bool:
        return time.monotonic() - self._last_drawn < _BETWEEN_FRAMES

    def load(self, source: Source | None, pages: Collection[str] | None = None) -> None:
        """`pages` are the script files that have changed, if nothing else has."""
        before, self.source = self.source, source
        if not (before and source) or before.job.film.cut_name != source.job.film.cut_name:
            for name in self.scenes:
                self._board.post(f"scene {name}", None)
            self.scenes = {}
        if source:
            self._has_chapters &= source.names == list(self.scenes)
            self.scenes = {name: self.scenes.get(name) or SceneState(name) for name in source.names}
        for scene in self.scenes.values():
            read = scene.outline.pages_read if scene.outline and not scene.problem else pages
            scene.is_stale |= pages is None or not set(pages).isdisjoint(read or ())
        self.loop.wake()

    def attend(self, attention: Attention) -> None:
        if attention.scene and not self.attention.scene:
            for worker in self._workers.values():
                worker.submit(load_manim)
        self.attention = attention
        self.loop.wake()

    def frame(self, name: str, version: str, number: int, quality: Quality) -> dict[str, Any]:
        scene = self.scenes.get(name)
        played = scene and scene.played
        if not (scene and played) or scene.version != version or quality not in self._workers:
            raise InputError(f"There is no such version of a scene `{name}`.")
        draw = partial(self._workers[quality].call, scene_work.frame, version, number)
        self._last_drawn = time.monotonic()
        found = draw(None, patience=_PATIENCE) or draw(
            replace(played, quality=quality), patience=_PATIENCE
        )
        self._last_drawn = time.monotonic()
        return found or {}

    def expect(self, line: Line | None) -> None:
        """A line that is being typed. If it is saved as it stands, its takes may be ready."""
        self._last_typed = time.monotonic()
        self._expected = self._make_way(line) if line else []

    def hurry(self, line: Line | None) -> None:
        """A line that is being saved. A long one is first shown by estimate, and heard in part."""
        self._expected = []
        self._hurried = line.spoken if line and len(self._make_way(line)) > 1 else ""

    def _make_way(self, line: Line) -> list[Line]:
        """Stops other speech. Gives the line, after its opening if it is slow to say."""
        opening = first_words(line)
        turns = (
            [opening, line] if opening.phrases and self._speaker.is_slow_to_say(line) else [line]
        )
        self._speaker.give_way_to(turns[0])
        return turns

    def post(self, scene: SceneState) -> None:
        if (source := self.source) and self.scenes.get(scene.name) is scene:
            self._board.post(f"scene {scene.name}", scene.described(source.job.film, source.facts))

    def close(self) -> None:
        self.loop.stop()
        for worker in self._workers.values():
            worker.close()
        self.loop.wait()  # ONNX Runtime aborts a Python that ends while it is speaking

    def _step(self) -> bool:
        source = self.source
        if source is None or (task := next(self._tasks(), None)) is None:
            return False
        work, scene = task
        try:
            work(source, scene)
        except Exception as error:
            scene.problem = message_of(error)
        scene.is_stale |= work == self._read and source is not self.source
        self.post(scene)
        return True

    def _tasks(self) -> Iterator[tuple[Callable[[Source, SceneState], None], SceneState]]:
        """Most urgent first."""
        scenes, wanted = list(self.scenes.values()), self.attention.scene
        at = next((index for index, each in enumerate(scenes) if each.name == wanted), None)
        if at is None:
            return
        shown, *others = scenes[at:] + scenes[:at]
        yield from self._tasks_of(shown, shows_estimate=True, speaks=False)
        if not shown.problem and shown.unspoken and shown.unspoken[0].spoken == self._hurried:
            yield (self._speak_opening if shown.played is shown.job else self._play), shown
        yield from ((self._read, each) for each in others if each.is_stale and not each.job)
        if shown.job and not self._has_chapters:
            yield self._find_chapters, shown
        yield from self._tasks_of(shown, shows_estimate=False, speaks=True)
        if not (self._is_voice_warm or self.attention.is_playing):
            yield self._warm_up, shown
        if self._expected and time.monotonic() - self._last_typed > _PAUSE:
            yield self._speak_expected, shown
        if not (self._is_busy() or self.attention.is_typing or self._is_drawing):
            for following in scenes[at + 1 : at + 2]:
                yield from self._tasks_of(following, shows_estimate=False, speaks=True)
        for speaks in (False, True) if self.is_free else ():
            for each in others:
                yield from self._tasks_of(each, shows_estimate=True, speaks=speaks)

    def _tasks_of(
        self, scene: SceneState, shows_estimate: bool, speaks: bool
    ) -> Iterator[tuple[Callable[[Source, SceneState], None], SceneState]]:
        if scene.is_stale:
            yield self._read, scene
        elif scene.problem:
            return
        elif scene.played is not scene.job and (
            not scene.unspoken or (shows_estimate and scene.played is None)
        ):
            yield self._play, scene
        elif scene.unspoken and speaks:
            yield self._speak, scene

    def _read(self, source: Source, scene: SceneState) -> None:
        scene.is_stale, scene.problem, scene.job, scene.lines = False, None, None, []
        scene.opening = None
        script = Script.of(source.job.film, source.facts)
        lines = list(script.lines(scene.name, source.facts.__getitem__))
        scene.job, scene.lines = self._job(source, scene.name), lines

    def _job(self, source: Source, name: str) -> SceneJob:
        takes = self._speaker.so_far(source.job)
        return Scheduler(
            source.snapshot, source.facts, takes, RenderSettings(), source.job.out
        ).job(name)

    def _find_chapters(self, source: Source, scene: SceneState) -> None:
        self._has_chapters = True
        worker, job = self._workers[Quality.HD], scene.job
        found = worker.call(scene_work.chapters, job, source.names, patience=_PATIENCE)
        for name, each in list(self.scenes.items()):
            each.chapter = found.get(name, each.chapter)
            self.post(each)

    def _warm_up(self, source: Source, scene: SceneState) -> None:
        self._is_voice_warm = True
        self._speaker.warm_up(source.job)

    def _speak_expected(self, source: Source, scene: SceneState) -> None:
        if expected := self._expected:
            with suppress(TokentripError):  # saving the line will report it
                self._speaker.say(source.job, expected.pop(0))

    def _speak_opening(self, source: Source, scene: SceneState) -> None:
        self._hurried, line = "", first_words(scene.unspoken[0])
        if take := self._speaker.say(source.job, line):
            scene.opening = Opening(line.id, take)

    def _speak(self, source: Source, scene: SceneState) -> None:
        line = scene.unspoken[0]
        if take := self._speaker.say(source.job, line):
            assert scene.job is not None
            scene.job = replace(scene.job, takes=scene.job.takes | {line.id: take})

    def _play(self, source: Source, scene: SceneState) -> None:
        assert scene.job is not None
        version, attention = secrets.token_hex(6), self.attention
        if attention.scene == scene.name:  # its picture is drawn while its times are found
            job = replace(scene.job, quality=Quality.DRAFT)
            with suppress(TokentripError):
                number = int(attention.seconds * job.fps + 1e-6)
                self._workers[Quality.DRAFT].submit(scene_work.frame, version, number, job)
        outline = self._workers[Quality.HD].call(scene_work.outline, scene.job, patience=_PATIENCE)
        if attention.scene == scene.name:  # its frames come next, before any other scene's lines
            self._last_drawn = time.monotonic()
        scene.played, scene.outline, scene.version = scene.job, outline, version
        scene.faults, scene.chapter = outline.timeline.faults, outline.timeline.chapter
