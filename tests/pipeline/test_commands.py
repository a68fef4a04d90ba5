import os
import signal
import subprocess
import sys
from importlib.metadata import version
from itertools import takewhile

import numpy as np
import pytest
from PIL import Image
from workshop import LONG_BARS, USING_LONG_BARS, frames, played, tokentrip

from tokentrip.rendering.image_difference import changed_share
from tokentrip.rendering.quality import Quality


def test_help_loads_nothing_heavy():
    command = [sys.executable, "-X", "importtime", "-m", "tokentrip", "--help"]
    done = subprocess.run(command, capture_output=True, text=True)
    loaded = {row.rpartition("|")[2].strip() for row in done.stderr.splitlines()}
    assert "typer" in loaded
    assert not loaded & {"manim", "torch", "transformers", "numpy", "av", "distributed"}


def test_version_and_completion():
    assert tokentrip("--version").stdout == f"tokentrip {version('tokentrip')}\n"
    typed = {"_TOKENTRIP_COMPLETE": "complete_bash", "COMP_CWORD": "2"}
    done = tokentrip(env=os.environ | typed | {"COMP_WORDS": "tokentrip render --bu"})
    assert done.stdout.split() == ["--burn-captions"]


@pytest.mark.slow
def test_doctor_names_what_is_missing_and_the_way_to_get_it(tmp_path):
    bare = {"HF_HOME": str(tmp_path), "HF_HUB_CACHE": str(tmp_path), "PATH": str(tmp_path)}
    done = tokentrip("doctor", env=os.environ | bare)
    assert done.returncode == 0, done.stderr
    assert "later    openai-community/gpt2: the first render downloads it" in done.stdout
    assert "apt install tesseract-ocr" in done.stdout
    (tmp_path / "manim.py").write_text("raise ImportError('libcairo.so.2: no such file')")
    done = tokentrip("doctor", env=os.environ | {"PYTHONPATH": str(tmp_path)})
    assert done.returncode == 1
    assert "libcairo.so.2: no such file): install Cairo" in done.stdout


def test_init_overwrites_nothing(tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    done = tokentrip("init", tmp_path)
    assert (done.returncode, [path.name for path in tmp_path.iterdir()]) == (2, ["notes.txt"])


@pytest.mark.parametrize(
    ("prompt", "complaint"),
    [(" \t", "blank"), ("a" * 501, "limit is 500"), ("What is \U0010fffd?", "fonts-noto")],
)
def test_a_prompt_that_cannot_be_shown_is_refused_before_measuring(tmp_path, prompt, complaint):
    done = tokentrip("check", "--scene", "ask", "--prompt", prompt, cwd=tmp_path)
    assert (done.returncode, list(tmp_path.iterdir())) == (2, [])
    assert complaint in done.stderr


def test_burnt_captions_fill_the_band_and_leave_the_rest(own_film, small_film):
    done = own_film.run("render", "--quality", "draft", "--burn-captions")
    assert "\x1b" not in done.stderr, "no progress bars where there is no terminal"
    burnt, plain = (list(frames(film.out / "tour.mp4"))[20] for film in (own_film, small_film))
    assert changed_share(burnt[:415], plain[:415]) < 0.0005
    assert changed_share(burnt[415:], plain[415:]) > 0.02


def test_a_fault_stops_the_film_unless_it_is_accepted(workshop):
    workshop.add_two_scenes()
    workshop.edit("scenes/s01_count.py", "960, 700", "960, 1000")
    done = workshop.run("render", "--quality", "draft", "--scene", "count")
    assert (done.returncode, (workshop.out / "tour.mp4").exists()) == (1, False)
    assert "caption band" in done.stderr
    assert workshop.render("--scene", "count", "--accept-faults") == set()
    (fault,) = workshop.saved("ledger.json")["accepted_faults"]
    assert "caption band" in fault
    audited = tokentrip("audit", workshop.out, "--film", workshop.root)
    assert (audited.returncode, "caption band" in audited.stdout) == (0, True)
    assert "caption band" in (workshop.out / "review.html").read_text("utf-8")


def test_4k_has_the_layout_of_a_draft(workshop):
    workshop.scene(
        "still", 'self.add(Label(self.fact("chat.prompt"), 960, 600, 90, wrap=700, rows=3))'
    )
    pictures = []
    for quality in (Quality.DRAFT, Quality.UHD):
        workshop.play("still", quality)
        frame = next(frames(workshop.out / "still" / "clip.mp4"))
        assert frame.shape[1::-1] == quality.size((1920, 1080))
        pictures.append(np.asarray(Image.fromarray(frame).resize((160, 90), Image.Resampling.BOX)))
    assert pictures[0].std() > 10
    assert np.abs(pictures[0].astype(int) - pictures[1]).mean() < 1.5


@pytest.mark.slow
def test_watch_redraws_on_save_and_survives_a_mistake(own_film):
    def until_waiting():
        return "".join(takewhile(lambda row: not row.startswith("Waiting"), run.stderr))

    own_film.write("scenes/props/long_bars.py", LONG_BARS)
    own_film.edit("scenes/s01_count.py", "class Trial", USING_LONG_BARS)
    with own_film.start("render", "--watch") as run:
        try:
            assert played(until_waiting()) == {"count"}
            own_film.edit("scenes/props/long_bars.py", "*= 1", "*= 2")
            assert played(until_waiting()) == {"count"}
            own_film.edit("assets/script/speed.yaml", "Light moves", "Light 9 moves")
            assert "speed.yaml:2: `9` is a typed number" in until_waiting()
            own_film.edit("assets/script/speed.yaml", "Light 9 moves", "Light races")
            assert played(until_waiting()) == {"speed"}
            assert "Light races" in (own_film.out / "tour.srt").read_text()
        finally:
            run.send_signal(signal.SIGINT)
