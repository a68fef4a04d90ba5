import os
import subprocess
import sys

import pytest
from workshop import LONG_BARS, USING_LONG_BARS, frames, sound


def manim(film, folder, out):
    command = [sys.executable, "-m", "manim", "render", "-ql", "--silent", "--media_dir", folder]
    return subprocess.run(
        [*command, film.root / "scenes" / "s01_count.py"],
        env={**os.environ, "TOKENTRIP_OUT": str(out)},
        capture_output=True,
        text=True,
    )


def test_plain_manim_renders_a_scene_with_its_voice(small_film, tmp_path):
    done = manim(small_film, tmp_path, small_film.out)
    assert done.returncode == 0, done.stderr
    (video,) = tmp_path.glob("videos/*/*/*.mp4")
    assert len(list(frames(video))) == len(list(frames(small_film.out / "scenes" / "count.mp4")))
    assert sound(video).std() > 0.02


def test_plain_manim_finds_the_films_props_and_colours(own_film, tmp_path):
    own_film.write("scenes/props/long_bars.py", LONG_BARS)
    own_film.edit("scenes/s01_count.py", "class Trial", USING_LONG_BARS)
    own_film.edit("assets/theme.yaml", "#080C16", "#300010")
    done = manim(own_film, tmp_path / "media", own_film.out)
    assert done.returncode == 0, done.stderr
    (video,) = tmp_path.glob("media/videos/*/*/*.mp4")
    assert next(frames(video))[-5, 5].tolist() == pytest.approx([0x30, 0, 0x10], abs=6)


def test_plain_manim_says_what_to_run_without_measurements(small_film, tmp_path):
    done = manim(small_film, tmp_path, tmp_path / "empty")
    assert done.returncode == 1
    assert "Run `tokentrip measure` first" in done.stderr
    assert "Traceback" not in done.stdout + done.stderr
