"""Holds the main props to kept pictures. pytest's `--regenerate-frames` keeps new ones."""

from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from tokentrip.film_folder import Film
from tokentrip.narration.script import Script
from tokentrip.rendering.image_difference import changed_share
from tokentrip.rendering.job import SceneJob
from tokentrip.rendering.player import ScenePlayer
from tokentrip.rendering.scene_file import playing

KEPT = Path(__file__).with_name("frames")
SIZE, TOLERANCE = (320, 180), 0.002
#: The end of a line that, like the picture then, depends on no timing.
MOMENTS = {
    "laptop": "ask.question",
    "fibre": "fibre.hair",
    "town": "edge.routed",
    "globe": "ocean.why",
    "cable": "cable.fibres",
    "clusters": "gateway.flood",
    "tokens": "tokens.count",
    "rack": "racks.homes",
    "weights": "weights.all",
    "word-cloud": "embeddings.neighbours",
    "attention": "attention.subject",
    "neurons": "neurons.fire",
    "layers": "layers.climb",
    "graft": "swap.result",
    "wheel": "wheel.tally",
}
QUICK = ("fibre", "tokens", "neurons")


class Taken(BaseException):
    """Ends the scene at the picture. The engine would report an `Exception` as its mistake."""


def picture_after(line_id, facts, take_cache, folder):
    film, name, taken = Film(), line_id.partition(".")[0], []
    lines = Script(film.script_folder, facts).lines(name, facts.__getitem__)
    takes = {line.id: take_cache.take(line) for line in lines}

    class Once(ScenePlayer):
        def frame(self):
            timeline = self.scene.timeline
            if line_id in [s.line for s in timeline.speech[: len(timeline.beats)]]:
                self.camera.capture_mobjects(self.scene.mobjects)
                taken.append(self.camera.get_image().convert("RGB"))
                raise Taken

    job = SceneJob(film, name, facts, takes, folder, None, inspects=False)
    with pytest.raises(Taken), playing(job):
        Once(job, print).run()
    return taken[0].resize(SIZE, Image.Resampling.BOX)


@pytest.mark.parametrize(
    "prop", [pytest.param(p, marks=() if p in QUICK else pytest.mark.slow) for p in MOMENTS]
)
def test_a_prop_looks_as_it_did(prop, default_takes, default_facts, tmp_path, pytestconfig):
    picture, kept = (
        picture_after(MOMENTS[prop], default_facts, default_takes, tmp_path),
        KEPT / f"{prop}.png",
    )
    if pytestconfig.getoption("--regenerate-frames"):
        picture.save(kept, optimize=True)
    picture.save(tmp_path / kept.name)
    changed = changed_share(np.asarray(picture), np.asarray(Image.open(kept)))
    assert changed <= TOLERANCE, f"compare {kept} with {tmp_path / kept.name}"
