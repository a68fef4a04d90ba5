import weakref

import numpy as np
import pytest
from PIL import Image
from workshop import Workshop, frames

from tokentrip.errors import InputError
from tokentrip.rendering.image_difference import changed_share
from tokentrip.rendering.quality import Quality
from tokentrip.rendering.scene_file import load_scene, playing, run_scene
from tokentrip.seeking import frame_at, open_scene

COUNTED = """\
class Counted(Prop):
    def paint(self, pen):
        print("painted")

"""


def test_any_frame_is_the_films_own(own_film):
    scene = open_scene("speed", own_film.root, own_film.out, quality="draft")
    film = list(frames(own_film.out / "scenes" / "speed.mp4"))
    for number in (40, 0, 27, len(film) - 1):
        picture = np.asarray(frame_at(scene, number / 15))
        assert changed_share(picture, film[number]) < 0.002
    wrong = [np.abs(frame.astype(int) - frame_at(scene, 2.0)).mean() for frame in film[29:32]]
    assert np.argmin(wrong) == 1


def test_no_earlier_frame_is_drawn(workshop, capsys):
    workshop.scene("long", "self.add(Counted())\nself.wait(60)", above=COUNTED)
    frame_at(workshop.job("long"), 59)
    assert capsys.readouterr().out.count("painted") == 1


def test_a_process_keeps_no_scene_but_the_last_that_it_played(workshop):
    workshop.scene("short", "self.wait(1)")
    played = []
    for _ in range(3):
        with playing(job := workshop.job("short")):
            scene, _ = load_scene(job, lambda: None)
            run_scene(scene)
        played.append(weakref.ref(scene))
    assert [each() for each in played] == [None, None, scene]


@pytest.mark.parametrize("seconds", [-1, 2, float("nan")])
def test_a_time_outside_the_scene_is_refused(workshop, seconds):
    workshop.scene("short", "self.wait(1)")
    with pytest.raises(InputError, match=r"short lasts 1\.1 s"):
        frame_at(workshop.job("short"), seconds)


def test_preview_keeps_that_frame(own_film):
    done = own_film.run("preview", "--scene", "speed", "--at", "2")
    (path,) = (row for row in done.stdout.splitlines() if "at-" in row)
    expected = frame_at(open_scene("speed", own_film.root, own_film.out), 2)
    assert np.array_equal(Image.open(path), expected)


def test_two_films_in_one_process_have_their_own_modules_colours_and_frames(tmp_path, take_cache):
    films = [Workshop(tmp_path / name, take_cache) for name in ("wide", "tall")]
    for film, role in zip(films, ("QUESTION", "BACKGROUND"), strict=True):
        wash = f"class Wash(Prop):\n    def paint(self, pen):\n        pen.cover(theme.{role})"
        film.write("scenes/props/wash.py", f"from tokentrip.stage import *\n{wash}")
        film.scene("wash", "self.add(Wash())\nself.wait(1)", above="from props.wash import Wash\n")
    films[1].edit("assets/theme.yaml", "#080C16", "#300010")
    films[1].edit("film.yaml", "[1920, 1080]", "[1080, 1920]")
    expected = [((854, 480), (0xFF, 0xC2, 0x4B)), ((480, 854), (0x30, 0, 0x10))]
    for film, (size, colour) in list(zip(films, expected, strict=True)) * 2:
        picture = frame_at(film.job("wash", Quality.DRAFT), 0.5)
        assert (picture.size, picture.getpixel((9, 400))) == (size, colour)
