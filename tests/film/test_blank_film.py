"""`init --blank`: the engine makes a film that has nothing of the tour in it."""

import json
import os
import shutil

import numpy as np
import pytest
from browser import open_browser
from workshop import audit_faults, frames, sound, tokentrip

from tokentrip.brand import Brand
from tokentrip.film_folder import BLANK_FILM, Film
from tokentrip.palette import contrast, is_dark
from tokentrip.seeking import frame_at, open_scene

#: Loaded into every process of a run.
NO_TORCH = """\
import os, sys
sys.addaudithook(lambda event, parts: event == "import" and parts[0] == "torch" and os._exit(7))
"""
GROUND = (0x17, 0x10, 0x0F)


def render(home):
    (home / "sitecustomize.py").write_text(NO_TORCH)
    options = "--film", "mine", "--out", "made", "--quality", "draft"
    paths = os.pathsep.join(filter(None, [str(home), os.environ.get("PYTHONPATH")]))
    return tokentrip("render", *options, cwd=home, env=os.environ | {"PYTHONPATH": paths})


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    home = tmp_path_factory.mktemp("blank")
    assert tokentrip("init", "mine", "--blank", cwd=home).returncode == 0
    done = render(home)
    assert done.returncode == 0, done.stderr
    return home


def test_it_is_narrated_from_its_table_and_passes_without_its_makers_copy(home):
    assert "by 2014 it had reached 399" in (home / "made/transcript.md").read_text("utf-8")
    assert sound(home / "made/voice.wav").std() > 0.02
    assert audit_faults(home / "made") == []


def test_it_has_no_trip_bar_and_no_point_of_light(home):
    scene = open_scene("pace", home / "mine", home / "made", quality="draft")
    last = sum(1 for _ in frames(home / "made/scenes/pace.mp4")) - 1
    assert (np.asarray(frame_at(scene, last / 15)) == GROUND).all()
    assert (np.asarray(frame_at(scene, 5))[:60, 430:] == GROUND).all()


def test_its_review_page_and_slides_have_its_colours(home):
    assert tokentrip("slides", home / "made").returncode == 0
    with open_browser() as browser:
        for page in ("review.html", "slides/slides.html"):
            browser.get((home / "made" / page).as_uri())
            ground = browser.execute_script(
                "return getComputedStyle(document.body).backgroundColor"
            )
            assert ground == f"rgb{GROUND}"
            assert "The air over Mauna Loa" in browser.title
            assert browser.get_log("browser") == []


@pytest.mark.slow
def test_another_table_gives_another_film(home, tmp_path):
    shutil.copytree(home, tmp_path, dirs_exist_ok=True)
    table = tmp_path / "mine/assets/data/co2.csv"
    table.write_text(table.read_text() + "2015,401.01\n")
    done = render(tmp_path)
    assert done.returncode == 0, done.stderr
    assert (
        json.loads((tmp_path / "made/facts.json").read_bytes())["air.levels"]["value"][-1] == 401.01
    )


def test_it_needs_no_script_and_credits_its_table(home):
    assert not (home / "mine/measurements").exists()
    levels = json.loads((home / "made/facts.json").read_bytes())["air.levels"]
    assert (levels["kind"], levels["source"]["publisher"]) == ("cited", "NOAA and Scripps")
    assert "Read from assets/data/co2.csv, column co2." in (home / "made/review.html").read_text()


@pytest.mark.parametrize("theme", ["dark", "light"])
def test_each_of_its_colours_can_be_read_in_both_themes(theme):
    palette = Film(BLANK_FILM, given_brand=Brand(theme=theme)).palette
    assert is_dark(palette) == (theme == "dark")
    for role in palette.keys() - {"background", "panel", "line"}:
        for ground in ("background", "panel"):
            assert contrast(palette[role], palette[ground]) >= 4.5, role


def test_it_has_none_of_the_tours_options(home):
    done = tokentrip("render", "--film", home / "mine", "--prompt", "Why?")
    assert done.returncode == 2
    assert "--prompt" in done.stderr
