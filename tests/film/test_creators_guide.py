"""docs/creators.md, followed as it is written."""

import json
import re
import shlex
import shutil
import wave
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from workshop import DEFAULT_PROMPT, frames, tokentrip

from tokentrip.options import default_out
from tokentrip.typography import fonts

pytestmark = pytest.mark.slow
GUIDE = (Path(__file__).parents[2] / "docs" / "creators.md").read_text("utf-8")
OUT = default_out(DEFAULT_PROMPT)


@pytest.fixture(scope="module")
def home(tmp_path_factory, default_out):
    """A folder in which every block of the guide has been run or saved."""
    home = tmp_path_factory.mktemp("creator")
    for out in (OUT, "upload"):
        shutil.copytree(default_out / "data", home / out / "data")
    add_own_files(home / "channel")
    for language, block in re.findall(r"(?ms)^```(\w+)\n(.*?)^```", GUIDE):
        if language == "sh":
            for command in block.splitlines():
                done = tokentrip(*shlex.split(command)[1:], cwd=home)
                assert done.returncode == 0, done.stderr
        else:
            name, is_added, _ = block.splitlines()[0].removeprefix("# ").partition(", at the end")
            (home / name).parent.mkdir(exist_ok=True)
            with (home / name).open("a" if is_added else "w", encoding="utf-8") as file:
                file.write(block)
    return home


def add_own_files(folder):
    """The logo, font and music that the guide asks its reader for."""
    folder.mkdir()
    Image.new("RGB", (300, 100), "#B4236B").save(folder / "logo.png")
    shutil.copyfile(fonts.shipped("mono-bold"), folder / "Channel-Bold.ttf")
    with wave.open(str(folder / "theme.wav"), "wb") as music:
        music.setparams((1, 2, 8000, 0, "NONE", ""))
        music.writeframes((9000 * np.sin(np.arange(24000) / 3)).astype("<i2").tobytes())


def test_the_own_cut_has_the_chart_the_reworded_line_and_the_brand(home):
    out = home / f"{OUT}-teaser"
    said = (out / "transcript.md").read_text("utf-8")
    assert all(part in said for part in ("In March, it had 2,140 views", "As episode 2 showed"))
    assert "look inside" not in said
    assert json.loads((out / "facts.json").read_bytes())["views.counts"]["kind"] == "given"
    assert json.loads((out / "ledger.json").read_bytes())["brand"]["end_card"]["seconds"] == 5
    assert tokentrip("audit", out, "--film", "mine", cwd=home).returncode == 0


def test_the_upload_is_a_branded_short_with_captions_and_a_timeline(home):
    picture = next(frames(home / "upload" / "tour.mp4"))
    assert picture.shape == (1920, 1080, 3)
    assert np.abs(picture[220, 160] - np.array([0xB4, 0x23, 0x6B])).max() < 8
    for name in ("tour.otio", "tour.xml", "captions/tour.es.srt", "stems/music.wav"):
        assert (home / "upload" / "edit" / name).stat().st_size
    assert tokentrip("audit", "upload", "--film", "mine", cwd=home).returncode == 0


def test_the_added_scene_shows_its_measurement_and_credits_its_source(home):
    assert "30 characters, which fit in 120 bytes" in (home / OUT / "transcript.md").read_text()
    assert "rfc3629" in (home / OUT / "description.txt").read_text("utf-8")
    assert tokentrip("audit", OUT, "--film", "mine", cwd=home).returncode == 0


def test_a_copy_can_be_reworded_recoloured_cut_and_reordered(home, tmp_path):
    shutil.copytree(home, tmp_path, dirs_exist_ok=True, ignore=shutil.ignore_patterns("upload"))
    mine = tmp_path / "mine"
    for path in mine.glob("scenes/s*.py"):
        if path.stem not in ("s03b_spelling", "s11_batch"):
            path.unlink()
    (mine / "scenes" / "s03b_spelling.py").rename(mine / "scenes" / "s9_spelling.py")
    for name, old, new in (
        ("assets/theme.yaml", "#080C16", "#300010"),
        ("assets/script/spelling.yaml", "Your question", "What you typed"),
    ):
        (mine / name).write_text((mine / name).read_text("utf-8").replace(old, new), "utf-8")
    done = tokentrip("render", "--film", "mine", "--quality", "draft", cwd=tmp_path)
    assert done.returncode == 0, done.stderr
    out = tmp_path / OUT
    scenes = json.loads((out / "ledger.json").read_bytes())["scenes"]
    assert [scene["name"] for scene in scenes] == ["spelling", "batch"]
    assert "What you typed has" in (out / "tour.srt").read_text("utf-8")
    assert np.abs(next(frames(out / "tour.mp4"))[-5, 5] - np.array([0x30, 0, 0x10])).max() < 4


@pytest.mark.parametrize(
    ("name", "old", "new", "complaint"),
    [
        ("assets/script/spelling.yaml", "at the very most", "120 at most", ":6: `120` is a typed"),
        ("assets/facts/spelling.yaml", "/data/characters", "/data/letters", ":2: spelling.char"),
        ("assets/theme.yaml", '"#FFC24B"', "#FFC24B", ":7: write the colour in quotes"),
        ("measurements/spelling.py", "len(inputs.prompt)", "len(prompt)", ":18: NameError"),
        ("measurements/spelling.py", "def inputs(", "def inputs((", ":13: SyntaxError"),
        ("scenes/s03b_spelling.py", '"spelling.most"', '"spelling.least"', ":10: there is no fact"),
    ],
)
def test_a_mistake_names_its_file_and_line(home, tmp_path, name, old, new, complaint):
    shutil.copytree(home, tmp_path, dirs_exist_ok=True, ignore=shutil.ignore_patterns("upload"))
    path = tmp_path / "mine" / name
    path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")
    done = tokentrip("check", "--film", "mine", "--scene", "spelling", cwd=tmp_path)
    assert done.returncode == 1
    assert f"{path}{complaint}" in done.stderr
    assert "Traceback" not in done.stderr
