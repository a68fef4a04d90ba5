"""In a worker: a scene that stands still at a frame, so that the next costs only its drawing."""

import base64
import io
import threading
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import asdict
from queue import SimpleQueue
from typing import Any

from tokentrip.errors import InputError
from tokentrip.narration.words import Mention
from tokentrip.rendering.canvas import Canvas
from tokentrip.rendering.exposure import Exposure
from tokentrip.rendering.job import SceneJob
from tokentrip.rendering.quality import Quality
from tokentrip.rendering.scene_file import StopPlaying, load_scene, playing, run_scene
from tokentrip.stage import theme
from tokentrip.stage.camera import Shot, StageCamera, View
from tokentrip.stage.props.subtitle import Subtitle

#: The picture, and what can be pointed at in it.
Frame = dict[str, Any]
_MOST_IN_A_CHART = 12


class Playhead:
    """A scene only runs forwards, so it has a thread, and starts over for an earlier frame."""

    def __init__(self, job: SceneJob) -> None:
        self._job = job
        self._requests: SimpleQueue[int | None] = SimpleQueue()
        self._results: SimpleQueue[Frame | Exception] = SimpleQueue()
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()

    def frame(self, number: int) -> Frame:
        self._requests.put(number)
        if isinstance(result := self._results.get(), Exception):
            raise result
        return result

    def close(self) -> None:
        self._requests.put(None)
        self._thread.join()

    def _run(self) -> None:
        self._wanted = self._requests.get()
        while self._wanted is not None:
            try:
                with playing(self._job):
                    while self._wanted is not None:
                        self._play()
            except Exception as error:
                self._answer(error)

    def _answer(self, result: Frame | Exception) -> None:
        self._results.put(result)
        self._wanted = self._requests.get()

    def _play(self) -> None:
        passed, was_stopped = 0, False

        def on_frame() -> None:
            nonlocal passed, was_stopped
            while self._wanted == passed:
                shot = camera.lay_out(scene.mobjects)
                canvas.draw(subtitle.over(shot) if self._job.burn_captions else shot)
                picture = io.BytesIO()
                camera.get_image().convert("RGB").save(picture, "JPEG", quality=92, subsampling=0)
                encoded = base64.b64encode(picture.getvalue()).decode()
                charts = [] if self._job.quality == Quality.DRAFT else _charts(shot, camera.view)
                contents = _contents(shot, inputs.script.labels)
                self._answer({"picture": encoded, "charts": charts, **contents})
            if was_stopped := self._wanted is None or self._wanted < passed:
                raise StopPlaying
            passed += 1

        scene, inputs = load_scene(self._job, on_frame)
        camera = scene.stage_camera
        canvas, subtitle = Canvas(camera), Subtitle(scene.timeline)
        run_scene(scene)
        if not was_stopped:
            self._answer(InputError(f"{self._job.name} has only {passed} frames."))


def _contents(shot: Shot, labels: dict[str, str]) -> Frame:
    texts = [
        {
            "text": each.text,
            "box": [round(side) for side in each.box],
            "label": labels.get(each.text),
            "mentions": _listed(each.mentions),
        }
        for each in shot.pen.texts
        if each.mentions or each.text in labels
    ]
    return {"texts": texts, "charted": sorted({each.fact for each in shot.pen.charted})}


def _charts(shot: Shot, view: View) -> list[Frame]:
    """Where facts are drawn, the largest first. Finding that out costs a second drawing."""
    small = StageCamera(pixel_width=theme.WIDTH // 4, pixel_height=theme.HEIGHT // 4)
    small.view = view
    exposure, found = Exposure(small, shot), defaultdict(list)
    for mention, drawings in shot.pen.charted.items():
        for ink in filter(None, map(exposure.of_chart, drawings)):
            found[ink.box].append(mention)
    boxes = sorted(found, key=lambda box: (box[0] - box[2]) * (box[3] - box[1]))
    return [{"box": box, "mentions": _listed(found[box][:_MOST_IN_A_CHART])} for box in boxes]


def _listed(mentions: Iterable[Mention]) -> list[dict[str, Any]]:
    return [{key: value for key, value in asdict(each).items() if value} for each in mentions]
