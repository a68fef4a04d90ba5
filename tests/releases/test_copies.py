"""Release 0.1's `init` copy and manual.

In `0.1/stored.tar.xz`, `copy/` has an edited line, an edited scene and an added one.
`copy-frames/` has a frame of each second of 0.1's draft of those two scenes, from the records of
`copy-folder/`.
"""

import re
import shlex
import shutil

import numpy as np
import pytest
from PIL import Image
from workshop import DEFAULT_PROMPT, frames, tokentrip

from tokentrip import options
from tokentrip.files import file_digest
from tokentrip.migrations.imports import rewritten
from tokentrip.receipt import files_in


def hashes(folder):
    return {name: file_digest(folder / name) for name in files_in(folder)}


def test_other_commands_name_upgrade(stored):
    copy = stored("0.1") / "copy"
    done = tokentrip("render", "--film", copy)
    assert done.returncode == 2
    assert f"tokentrip upgrade {copy}" in done.stderr


def test_an_upgrade_keeps_every_original_and_happens_once(stored):
    copy = stored("0.1") / "copy"
    before = hashes(copy)
    assert tokentrip("upgrade", copy).returncode == 0
    after = hashes(copy)
    changed = {name for name in before if after[name] != before[name]}
    assert changed and all(name.startswith("scenes/") for name in changed)
    assert hashes(copy / "kept" / "0.1") == {name: before[name] for name in changed}
    assert "up to date" in tokentrip("upgrade", copy).stdout
    assert hashes(copy) == after


def test_a_copy_that_cannot_be_read_is_left_as_it_is(stored):
    copy = stored("0.1") / "copy"
    (copy / "scenes" / "s20_stream.py").write_text("pass\ndef broken(:\n")
    before, done = hashes(copy), tokentrip("upgrade", copy)
    assert (done.returncode, hashes(copy)) == (2, before)
    assert "s20_stream.py:2" in done.stderr


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (
            "from tokentrip.stage.props.odds.a import B  # é\r\n",
            "from props.odds.a import B  # é\r\n",
        ),
        (
            "if x:\n    from tokentrip.stage.props import bars, odds as o\n",
            "if x:\n    from tokentrip.stage.props import bars\n    from props import odds as o\n",
        ),
        (
            "import tokentrip.stage.props.stars\ntokentrip.stage.props.stars.A",
            "import props.stars\nprops.stars.A",
        ),
    ],
)
def test_imports_are_rewritten_in_any_form(old, new):
    assert rewritten(old.encode()) == new.encode()


@pytest.mark.slow
def test_an_upgraded_copy_draws_the_same_frames_with_its_edits(stored):
    root = stored("0.1")
    assert tokentrip("upgrade", root / "copy").returncode == 0
    out = root / "copy-folder"
    scenes = "--scene", "fibre", "--scene", "spelling", "--quality", "draft"
    done = tokentrip("render", "--film", root / "copy", "--out", out, *scenes)
    assert done.returncode == 0, done.stderr
    assert "From here on, your question is light." in (out / "transcript.md").read_text("utf-8")
    pictures = sorted((root / "copy-frames").iterdir())
    seconds = (frame for number, frame in enumerate(frames(out / "tour.mp4")) if number % 15 == 0)
    for path, frame in zip(pictures, seconds, strict=True):
        small = np.asarray(Image.fromarray(frame).resize((320, 180), Image.Resampling.BOX))
        difference = np.abs(small.astype(int) - np.asarray(Image.open(path)))
        assert (difference > 24).mean() < 0.0005, path.name


@pytest.mark.slow
def test_the_manuals_examples_run_unchanged_in_a_new_copy(stored, default_out, tmp_path):
    manual, out = stored("0.1") / "manual", options.default_out(DEFAULT_PROMPT)
    shutil.copytree(default_out / "data", tmp_path / out / "data")
    for page, home in (("creators.md", tmp_path), ("scenes.md", tmp_path / "mine")):
        text = (manual / page).read_text("utf-8")
        for language, block in re.findall(r"(?ms)^```(\w+)\n(.*?)^```", text):
            if language == "sh":
                done = tokentrip(*shlex.split(block)[1:], cwd=home)
                assert done.returncode == 0, done.stderr
            else:
                (home / block.splitlines()[0].removeprefix("# ")).write_text(block, "utf-8")
    assert "30 characters, which fit" in (tmp_path / out / "transcript.md").read_text("utf-8")
    previewing = "preview --scene glass --every 2 --at 4"
    assert f"`tokentrip {previewing}`" in text
    done = tokentrip(*previewing.split(), "--film", "mine", cwd=tmp_path)
    assert done.returncode == 0, done.stderr
    assert np.asarray(Image.open(tmp_path / out / "cache/stills/glass/at-004.0.png")).std() > 10
