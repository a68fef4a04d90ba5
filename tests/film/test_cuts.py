"""The tour's own cuts."""

import json
import re
import shutil

import pytest
from workshop import audit_faults, tokentrip

from tokentrip.film_folder import Film
from tokentrip.narration.script import Script
from tokentrip.typography import fonts

#: Words that lean on a scene, and so must not be said where a cut leaves it out.
LEANING = {
    "pack": r"\bkey\b|encrypt",
    "edge": r"router|edge server",
    "cable": r"ocean|\bsea\b|cable",
    "wrap": r"wrapping|system prompt",
    "racks": r"\bGPU|cabinet",
    "attention": r"attention",
    "neurons": r"neuron",
    "layers": r"editor",
    "swap": r"graft|\bRome\b|surgery",
    "wheel": r"wheel|\bspin",
    "stream": r"streaming",
    "latency": r"time go|puzzle",
}


@pytest.mark.parametrize("cut", ["brief", "class"])
def test_no_line_leans_on_a_scene_that_is_left_out(cut, default_facts):
    film = Film(cut_name=cut)
    script = Script.of(film, default_facts)
    lines = (line for name in film.scenes for line in script.lines(name, default_facts.__getitem__))
    said = " ".join(line.shown for line in lines)
    found = {name for name, words in LEANING.items() if re.search(words, said, re.IGNORECASE)}
    assert found == LEANING.keys() & film.scenes.keys()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("cut", "least", "most"), [("brief", 270, 330), ("class", 160, 200), ("short", 45, 60)]
)
def test_a_cut_has_its_length_and_a_clean_audit(cut, least, most, default_film, tmp_path):
    for part in ("data", "cache/voice"):
        shutil.copytree(default_film / part, tmp_path / part)
    options = ("--cut", cut, "--captions", "es", "--quality", "draft")
    done = tokentrip("render", *options, "--out", tmp_path)
    assert done.returncode == 0, done.stderr
    scenes = json.loads((tmp_path / "ledger.json").read_bytes())["scenes"]
    film = Film(cut_name=cut)
    assert least <= scenes[-1]["end"] <= most
    assert [*dict.fromkeys(each["chapter"] for each in scenes)] == [*film.cut.chapters.values()]
    assert audit_faults(tmp_path) == []


@pytest.mark.slow
def test_every_scene_can_be_read_in_the_light_theme_with_a_wider_font(default_film, tmp_path):
    for part in ("data", "cache/voice"):
        shutil.copytree(default_film / part, tmp_path / "out" / part)
    brand = tmp_path / "brand.yaml"
    brand.write_text(f"theme: light\nfont: {fonts.shipped('mono-bold')}")
    done = tokentrip("check", "--brand", brand, "--out", tmp_path / "out")
    assert done.returncode == 0, done.stderr
