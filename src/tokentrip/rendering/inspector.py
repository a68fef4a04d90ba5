"""Chooses which of a scene's frames to check and to put on its contact sheet."""

from PIL import Image

from tokentrip.rendering.frame_checks import FrameChecks
from tokentrip.rendering.job import FIRST, LAST, SHEET, SceneJob, Stills
from tokentrip.rendering.sheet import Sheet
from tokentrip.stage.camera import Shot
from tokentrip.stage.scene import TripScene
from tokentrip.typography import fonts


class Inspector:
    def __init__(self, job: SceneJob, scene: TripScene) -> None:
        self._folder, self._scene, self._fps = job.folder, scene, job.fps
        self._for_ledger = job.quality is not None
        self._stills = job.stills or (Stills() if job.quality else None)
        self._checks = FrameChecks(scene.view, job.fps)
        self._sheet = Sheet(job.film.declared.frame, job.palette)
        self._beats = 0
        self._texts: set[str] = set()

    def inspects(self, frame: int) -> bool:
        """The ledger needs every frame, and the checks only some."""
        return self._for_ledger or self._checks.is_checked(frame)

    def inspect(self, frame: int, shot: Shot) -> None:
        self._checks.watch(frame, shot)
        if self._checks.is_checked(frame):
            self._texts.update(each.text for each in shot.pen.texts)
        if frame == 0:
            self._save_small(shot, FIRST)

    def wants_for_sheet(self, frame: int) -> bool:
        if self._stills and self._stills.every:
            return frame % max(round(self._stills.every * self._fps), 1) == 0
        return self._stills is not None and len(self._scene.timeline.beats) > self._beats

    def add_to_sheet(self, frame: int) -> None:
        self._sheet.add(self._scene.stage_camera.get_image(), frame / self._fps)
        self._beats = len(self._scene.timeline.beats)

    def finish(self, frames: int) -> None:
        self._save_small(self._scene.stage_camera.lay_out(self._scene.mobjects), LAST)
        self._checks.finish(frames, self._scene.timeline)
        if self._stills:
            self._sheet.save(self._folder / SHEET)

    def needs_system_fonts(self) -> bool:
        """Whether any text that was shown or said has a character that our own fonts lack."""
        said = (text for line in self._scene.timeline.speech for text, _, _ in line.phrases)
        unusual = (char for char in set().union(*self._texts, *said) if not char.isascii())
        files = (fonts.covering(char, "sans") for char in unusual)
        return any(file is None or file.parent != fonts.FOLDER for file in files)

    def _save_small(self, shot: Shot, name: str) -> None:
        Image.fromarray(self._checks.small_picture(shot)).save(
            self._folder / name, compress_level=1
        )
