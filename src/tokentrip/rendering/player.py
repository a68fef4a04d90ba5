"""Plays one scene: into a clip's segments, or only for the checks and some stills."""

from collections.abc import Callable
from contextlib import closing
from functools import cached_property
from pathlib import Path

from tokentrip.dependencies.reads import Reads, noting_reads
from tokentrip.rendering.canvas import Canvas
from tokentrip.rendering.encoder import Encoder
from tokentrip.rendering.frames import frame_at
from tokentrip.rendering.inspector import Inspector
from tokentrip.rendering.job import SEGMENT_SECONDS, Played, SceneJob, segment_name, still_name
from tokentrip.rendering.scene_file import StopPlaying, load_scene, playing, run_scene
from tokentrip.stage.props.subtitle import Subtitle


def play_scene(job: SceneJob, report: Callable[[float], None] = lambda seconds: None) -> Played:
    """`report` hears of each further second that is done."""
    job.folder.mkdir(parents=True, exist_ok=True)
    with (
        noting_reads(job.film) as opened,
        playing(job),
        closing(ScenePlayer(job, report)) as player,
    ):
        player.run()
    for time in job.stills.times if job.stills else ():
        frame_at(job, time).save(job.folder / still_name(time), compress_level=2)
    return player.result(opened)


class ScenePlayer:
    def __init__(self, job: SceneJob, report: Callable[[float], None]) -> None:
        self.job, self.report, self.fps = job, report, job.fps
        self.scene, self.inputs = load_scene(job, self.frame)
        self.camera = self.scene.stage_camera
        self.inspector = Inspector(job, self.scene) if job.inspects else None
        self.subtitle = Subtitle(self.scene.timeline) if job.burn_captions else None
        self.encoder: Encoder | None = None
        self.frames = 0
        self.segment_starts: list[int] = []
        self.first_looks: dict[str, int] = {}
        self._beats = 0

    @cached_property
    def canvas(self) -> Canvas:
        return Canvas(self.camera)

    def run(self) -> None:
        run_scene(self.scene)
        self._end_segment()
        if self.inspector:
            self.inspector.finish(self.frames)
        self._note_looks()

    def result(self, opened: Reads) -> Played:
        return Played(
            timeline=self.scene.timeline,
            fps=self.fps,
            facts_read=sorted(self.inputs.facts_read),
            pages_read=sorted(self.inputs.script.pages),
            opened=opened,
            needs_system_fonts=self.inspector is not None and self.inspector.needs_system_fonts(),
            segment_starts=self.segment_starts,
            first_looks=self.first_looks,
        )

    def close(self) -> None:
        if self.encoder:
            self.encoder.abandon()

    def frame(self) -> None:
        if self._is_segment_due():
            self._beats = len(self.scene.timeline.beats)
            self.segment_starts.append(self.frames)
            self._begin_segment(len(self.segment_starts) - 1)
        inspector = self.inspector
        is_inspected = inspector is not None and inspector.inspects(self.frames)
        is_for_sheet = inspector is not None and inspector.wants_for_sheet(self.frames)
        if self.encoder or is_inspected or is_for_sheet:
            shot = self.camera.lay_out(self.scene.mobjects)
            if inspector:
                inspector.inspect(self.frames, shot)
            if self.encoder or is_for_sheet:
                captioned = shot if self.subtitle is None else self.subtitle.over(shot)
                changed = self.canvas.draw(captioned)
            if self.encoder:
                self.encoder.write(self.camera.pixel_array, changed)
            if inspector and is_for_sheet:
                inspector.add_to_sheet(self.frames)
        self._note_looks()
        self.frames += 1
        if self.frames % self.fps == 0 and (self.encoder or not self.job.quality):
            self.report(1)

    def _note_looks(self) -> None:
        if len(looked_at := self.inputs.script.looked_at) > len(self.first_looks):
            for entry in sorted(looked_at):
                self.first_looks.setdefault(entry, self.frames)

    def _is_segment_due(self) -> bool:
        if not self.segment_starts or len(self.scene.timeline.beats) > self._beats:
            return True
        return self.frames - self.segment_starts[-1] == SEGMENT_SECONDS * self.fps

    def _takes(self, segment: Path) -> bool:
        try:
            segment.touch(exist_ok=not self.job.is_shared)
        except FileExistsError:
            return False
        return True

    def _begin_segment(self, number: int) -> None:
        self._end_segment()
        if number >= self.job.segments.stop and not self.inspector:
            raise StopPlaying
        path = self.job.folder / segment_name(number)
        if self.job.quality and number in self.job.segments and self._takes(path):
            self.encoder = Encoder(path, self.job.size, self.fps)
            self.canvas.forget()

    def _end_segment(self) -> None:
        if self.encoder:
            self.encoder.finish()
            self.encoder = None
